// What the pages outside a game have in common.
import { causeOf } from "../api.js";
import { html, redraw } from "../dom.js";
import { bell } from "../notifications/bell.js";
import { player } from "../session.js";
import { dated } from "../words.js";

export const brand = () =>
  html`<a class="brand" href="/" aria-label="Gothi: front page"
    ><img src="/static/icon.svg" alt="" /><span>Gothi</span></a
  >`;

/** @param {Record<string, string>} links */
const linksTo = (links) =>
  Object.entries(links).map(([href, label]) => {
    const here = `${location.pathname}/`.startsWith(`${href}/`);
    return html`<a href=${href} aria-current=${here ? "page" : undefined}><bdi>${label}</bdi></a>`;
  });

export function navigation() {
  const account = player ? (player.guest ? "Keep account" : player.name) : "Sign in";
  return html`<header class="top">
    ${brand()}
    <nav aria-label="Site">
      ${linksTo({ "/games": "My games", "/lobby": "Lobby", "/rules": "Rules" })} ${bell()}
      ${linksTo({ "/account": account })}
    </nav>
  </header>`;
}

function althing() {
  const links = {
    "/watch": "Watch",
    "/sandbox": "Sandbox",
    "/tournaments": "Tournaments",
    "/records": "Records",
    "/forums": "Forums",
    "/wallet": "Wallet",
    "/cases": "Court",
    ...(player?.moderator && { "/desk": "Desk" }),
  };
  return html`<nav class="althing" aria-label="The Althing">${linksTo(links)}</nav>`;
}

function bar() {
  if (!player?.banned && !player?.suspended_until) return null;
  const until = player.suspended_until;
  return html`<p class="warning" role="status">
    ${player.banned || !until ? "You are banned." : `You are suspended until ${dated(until)}.`}${" "}
    <a href="/desk/penalties">See why</a>
  </p>`;
}

/** @param {View} heading @param {View} body */
export const frame = (heading, body) =>
  html`${navigation()}${althing()}
    <main class="hall-page" tabindex="-1">
      <h1>${heading}</h1>
      ${bar()}${body}
    </main>`;

/** @returns {Page} */
export const missingPage = () => ({
  title: () => "No such page · Gothi",
  view: () => frame("No such page", html`<p>Nothing stands at this address.</p>`),
});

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
