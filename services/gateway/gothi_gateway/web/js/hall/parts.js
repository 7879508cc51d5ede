// What the Althing's pages are made of.
import { get } from "../api.js";
import { html } from "../dom.js";
import { Later } from "../later.js";
import { player } from "../session.js";
import { Errand } from "./frame.js";

/**
 * A list of the API's, which grows by a page when the reader asks.
 * @template T
 */
export class Listing {
  #path;
  #more = new Errand();
  /** @type {Later<{items: T[], next: string | null}>} */
  #loaded;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
    this.#loaded = new Later(() => get(path));
  }

  /** Fetch the first page again. What is there stays until it comes. */
  async refresh() {
    const [shown, page] = [this.#loaded.value, await get(this.#path)];
    if (shown) Object.assign(shown, page);
  }

  /** @param {(items: T[]) => View} view @param {View} ifEmpty */
  show(view, ifEmpty) {
    return this.#loaded.show((list) => {
      if (!list.items.length && !list.next) return html`<p class="quiet">${ifEmpty}</p>`;
      const more = async () => {
        const joint = this.#path.includes("?") ? "&" : "?";
        const page = await get(`${this.#path}${joint}after=${encodeURIComponent(list.next ?? "")}`);
        Object.assign(list, { items: [...list.items, ...page.items], next: page.next });
      };
      return html`${view(list.items)}${this.#more.trouble}
      ${list.next && html`<p><button onClick=${() => this.#more.run(more)}>Show more</button></p>`}`;
    });
  }
}

/** A player's name, as a link to his profile. @param {Schema<"Person"> | null | undefined} person */
export const named = (person) =>
  person?.name == null
    ? html`<span class="quiet">a former player</span>`
    : html`<a href="/players/${person.id}"><bdi>${person.name}</bdi></a
        >${person.bot && html` <span class="badge">bot</span>`}`;

/** What only a signed-in player gets. @param {(me: Api.Player) => View} view */
export function forPlayers(view) {
  if (player === undefined) return html`<p class="quiet">Loading…</p>`;
  return player ? view(player) : html`<p><a href="/account?invited">Sign in</a> to see this.</p>`;
}

/** Links to a section's pages. @param {string} label @param {Record<string, string>} links */
export const tabs = (label, links) =>
  html`<nav class="hall-tabs" aria-label=${label}>
    ${Object.entries(links).map(([href, text]) => {
      const here = [location.pathname, location.pathname + location.search].includes(href);
      return html`<a href=${href} aria-current=${here ? "page" : undefined}>${text}</a>`;
    })}
  </nav>`;

/** A few large numbers, by their labels. @param {Record<string, View>} values */
export const tallies = (values) =>
  html`<ul class="tallies">
    ${Object.entries(values).map(
      ([label, value]) => html`<li><strong>${value}</strong> <small>${label}</small></li>`,
    )}
  </ul>`;
