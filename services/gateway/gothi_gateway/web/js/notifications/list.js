// What he has been told, newest first.
import { classes, html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { dated } from "../words.js";
import { MINE, markRead, recount, unread } from "./bell.js";
import { newsFrame } from "./frame.js";

/** @typedef {Schema<"Notification">} Item */

/** @returns {Page} */
export function listPage() {
  /** @type {Listing<Item>} */
  const list = new Listing(MINE);
  const marking = new Errand();
  let counted = -1;
  recount();

  /** @param {Item[]} items */
  async function markAll(items) {
    await markRead({ through: items[0].at });
    for (const it of items) it.read = true;
  }

  /** @param {Item} it */
  const line = (it) =>
    html`<li key=${it.id} class=${classes(!it.read && "fresh")}>
      <a href=${it.link} onClick=${() => it.read || marking.run(() => markRead({ ids: [it.id] }))}>
        ${!it.read && html`<span class="unseen">Unread: </span>`}<strong>${it.title}</strong>
        <span>${it.text}</span>
        ${it.by && html`<span>Deadline: ${dated(it.by)}</span>`}
        ${it.until && html`<span>Until ${dated(it.until)}</span>`}
        <small><time datetime=${it.at}>${dated(it.at)}</time></small>
      </a>
    </li>`;

  /** @param {Item[]} items */
  const lines = (items) =>
    html`<p>
        <button aria-disabled=${!unread()} onClick=${() => marking.run(() => markAll(items))}>
          Mark all as read
        </button>
      </p>
      ${marking.trouble}
      <ul class="listing news">
        ${items.map(line)}
      </ul>`;

  function view() {
    if (counted >= 0 && unread() > counted) marking.run(() => list.refresh());
    counted = unread();
    return list.show(lines, "Nothing yet. Here you are told of your games, cases and tournaments.");
  }

  return { title: () => "Notifications · Gothi", view: () => newsFrame(view) };
}
