// Small things that several panels show.
import { classes, html } from "../dom.js";
import { localTime } from "../words.js";

/** @typedef {import("../board/ring.js").Ring} Ring */

export const WITHHELD = "for the players’ eyes only";

/** @param {number | undefined} count */
export const unreadMark = (count) =>
  count ? html` <span class="unread">${count}<span class="unseen"> unread</span></span>` : null;

/**
 * A name in its Gothi's colour.
 * @param {Ring} ring
 * @param {string} name
 * @param {string | null} [gothi]
 */
export const nameView = (ring, name, gothi = name) =>
  html`<span class="gothi ${ring.hue(gothi)}">${name}</span>`;

/**
 * A Longhouse or a company, in its holder's colour.
 * @param {import("./hand.js").Hand} table
 * @param {string} name
 */
export function holdingView({ ring, game }, name) {
  const holder = game.holder(name);
  return html`${nameView(ring, name, holder)}${holder !== name && html` <small>(${holder === game.me ? "yours" : (holder ?? "vacant")})</small>`}`;
}

/** @param {boolean | null | undefined} succeeded */
export const resultMark = (succeeded) =>
  html`<span class="result ${succeeded ? "good" : "bad"}"
    >${succeeded ? "succeeded" : "failed"}</span
  >`;

/**
 * One line of a Comm. In a replay, one that the log withholds has an empty text.
 * @param {Ring} ring
 * @param {Line} line
 * @param {{own?: boolean, extra?: View, blank?: string}} [how]
 */
export function lineView(
  ring,
  { sender, text, sent_at, author },
  { own, extra, blank = "blotted out" } = {},
) {
  return html`<li class=${classes("line", own && "own", ring.hue(sender))}>
    <p class="byline">
      ${sender ? nameView(ring, sender) : "Someone"}
      ${author && author !== sender && html` <strong>really ${author}</strong>`}
      ${sent_at && html` <time datetime=${sent_at}>${localTime(sent_at)}</time>`}
    </p>
    <p class="said">
      ${text ? html`<bdi>${text}</bdi>` : html`<em class="quiet">${text === "" ? WITHHELD : blank}</em>`}
    </p>
    ${extra}
  </li>`;
}

/** The way to the court, for a seated player. @param {import("../game/game.js").Game} game */
export const reportLink = ({ you, view }) =>
  you && html`<a href="/cases/new?game=${view.id}">Report a player</a>`;

/**
 * The server lays the paper out, and has escaped all that players wrote.
 * @param {Document} page
 */
export const graft = (page) => (/** @type {HTMLElement | null} */ holder) => {
  const paper = page.querySelector("article.times");
  if (holder && paper && !holder.firstChild) holder.append(document.importNode(paper, true));
};

/** @param {Ring} ring @param {Api.Ending} ending */
export function payoutView(ring, { payout }) {
  const shares = Object.entries(payout).sort((a, b) => Number(b[1]) - Number(a[1]));
  return (
    shares.length > 0 &&
    html`<ul class="payout" aria-label="Payout">
      ${shares.map(([name, amount]) => html`<li>${nameView(ring, name)} <b>${Number(amount)}</b></li>`)}
    </ul>`
  );
}
