// What the court's pages share.
import { html } from "../dom.js";
import { sentence } from "./words.js";

/**
 * Lines in their Comms, the longest talk first.
 * @template {Api.Message} T
 * @param {T[]} lines
 */
export function byComm(lines) {
  /** @type {Map<string, T[]>} */
  const comms = new Map();
  for (const line of lines) {
    const ends = [line.sender, line.recipient].sort().join(" and ");
    (comms.get(ends) ?? comms.set(ends, []).get(ends))?.push(line);
  }
  return [...comms].sort(([, one], [, other]) => other.length - one.length);
}

/** @param {Api.Message} line @param {View} [marks] */
export const lineView = ({ sender, turn, text }, marks) =>
  html`<span class="spoken"
    ><small><strong>${sender}</strong>, turn ${turn} ${marks}</small> <bdi>${text}</bdi></span
  >`;

/** @param {string} legend @param {string} name @param {Record<string, string>} meanings */
export const choices = (legend, name, meanings) =>
  html`<fieldset>
    <legend>${legend}</legend>
    ${Object.entries(meanings).map(
      ([value, meaning]) =>
        html`<label class="choice">
          <input type="radio" name=${name} value=${value} required />
          <span><strong>${sentence(value)}</strong> <span class="quiet">${meaning}</span></span>
        </label>`,
    )}
  </fieldset>`;

/** @param {string} label @param {string} name @param {Schema<"CourtTerms">} terms @param {string | null} [text] */
export const proseField = (label, name, terms, text) =>
  html`<label
    >${label}
    <textarea
      name=${name}
      rows="4"
      required
      maxlength=${terms.max_statement_chars}
      defaultValue=${text ?? ""}
    />
  </label>`;

/** What someone typed. @param {string | null | undefined} text */
export const quoted = (text) =>
  text == null
    ? html`<p class="quiet">These words were erased with their writer’s account.</p>`
    : html`<blockquote class="testimony"><bdi>${text}</bdi></blockquote>`;
