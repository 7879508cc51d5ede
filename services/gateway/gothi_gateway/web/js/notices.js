// What the page says of its own accord: to a screen reader, or in a passing note.
import { html, redraw } from "./dom.js";

const SHOWN_MS = 9000;

/** @typedef {{text: string, link?: {href: string, label: string}}} Notice */
/** @type {Notice[]} */
let notices = [];

/** @param {string} text */
export function announce(text) {
  const voice = document.getElementById("voice");
  voice?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (voice && voice.childElementCount > 20) voice.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @param {Notice["link"]} [link] keeps the note up until it is used or dismissed
 */
export function notify(text, link) {
  const notice = { text, link };
  notices = [...notices.filter((it) => it.text !== text), notice];
  announce(text);
  if (!link) setTimeout(() => dismiss(notice), SHOWN_MS);
  redraw();
}

/** @param {Notice} notice */
function dismiss(notice) {
  notices = notices.filter((it) => it !== notice);
  redraw();
}

export function noticesView() {
  if (!notices.length) return null;
  return html`<aside class="notices" aria-label="Notices">
    ${notices.map(
      (it) =>
        html`<p key=${it.text}>
          <span
            >${it.text}
            ${
              it.link &&
              html`<a href=${it.link.href} onClick=${() => dismiss(it)}>${it.link.label}</a>`
            }</span
          >
          <button class="close" aria-label="Dismiss" onClick=${() => dismiss(it)}>×</button>
        </p>`,
    )}
  </aside>`;
}
