// What the pages outside a game have in common.
import { causeOf } from "../api.js";
import { html, redraw } from "../dom.js";
import { player } from "../session.js";

export const brand = () =>
  html`<a class="brand" href="/" aria-label="Gothi: front page"
    ><img src="/static/icon.svg" alt="" /><span>Gothi</span></a
  >`;

export function navigation() {
  const account = player ? (player.guest ? "Keep account" : player.name) : "Sign in";
  const links = { "/games": "My games", "/watch": "Watch", "/rules": "Rules", "/account": account };
  return html`<header class="top">
    ${brand()}
    <nav aria-label="Site">
      ${Object.entries(links).map(
        ([href, label]) =>
          html`<a href=${href} aria-current=${href === location.pathname ? "page" : undefined}
            ><bdi>${label}</bdi></a
          >`,
      )}
    </nav>
  </header>`;
}

/** @param {View} heading @param {View} body */
export const frame = (heading, body) =>
  html`${navigation()}
    <main class="hall-page" tabindex="-1">
      <h1>${heading}</h1>
      ${body}
    </main>`;

/** Something that a button starts: it runs once at a time, and keeps the cause if it fails. */
export class Errand {
  busy = false;
  error = "";

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.busy) return;
    [this.busy, this.error] = [true, ""];
    redraw();
    try {
      await work();
    } catch (error) {
      this.error = causeOf(error);
    }
    this.busy = false;
    redraw();
  }

  /**
   * A form's handler.
   * @param {(fields: Record<string, string>) => Promise<unknown>} work
   */
  submit(work) {
    return (/** @type {Submitted} */ event) => {
      event.preventDefault();
      const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [
        name,
        String(value),
      ]);
      this.run(() => work(Object.fromEntries(fields)));
    };
  }

  get trouble() {
    return this.error && html`<p class="warning" role="alert">${this.error}</p>`;
  }
}
