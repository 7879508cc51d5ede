// One Gothi's sheet, with its warnings and its gifts.
import { html } from "../dom.js";
import { warnings } from "../game/futility.js";
import { kinsmenWords, skaldWords, title } from "../words.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** @param {Hand} table @param {() => void} showSkald */
export function sheetView({ game }, showSkald) {
  const { draft } = game;
  const open = game.takesOrders;
  const companies = game.holdings(game.me);
  const { skald, pledges } = draft.sheet;
  const futile = open ? warnings(game) : [];
  return html`<ul class="sheet" aria-label="Your orders">
      ${companies.map(
        (company) =>
          html`<li key=${company}>
            <span class="who">Company ${company}</span>
            <span class="what">${kinsmenWords(draft.orderOf(company))}</span>
            ${
              open &&
              draft.sheet.kinsmen[company] &&
              html`<button
                aria-label="Take back the order of ${company}"
                onClick=${() => draft.set("kinsmen", company, null)}
              >
                Undo
              </button>`
            }
          </li>`,
      )}
      <li>
        <span class="who">Skald</span>
        <span class="what">${skald ? skaldWords(skald) : html`<em>Idle</em>`}</span>
        ${
          open &&
          html`<button
            class=${skald ? "" : "urge"}
            aria-label="${skald ? "Change" : "Choose"} the Skald’s order"
            onClick=${showSkald}
          >
            ${skald ? "Change" : "Choose"}
          </button>`
        }
      </li>
      ${Object.entries(pledges).map(
        ([partner, level]) =>
          html`<li key=${partner}>
            <span class="who">Pledge</span><span class="what">${title(level)}, to ${partner}</span>
            ${
              open &&
              html`<button
                aria-label="Take back the pledge to ${partner}"
                onClick=${() => draft.set("pledges", partner, null)}
              >
                Undo
              </button>`
            }
          </li>`,
      )}
    </ul>
    ${futile.map((it) => html`<p class="warning">${it}</p>`)}`;
}

/** @param {Hand} table */
export function giftsView({ game }) {
  const offered = Object.entries(game.options?.gifts ?? {});
  const { gifts } = game.draft.sheet;
  const lastOne = Object.keys(gifts).length === offered.length - 1;
  if (!offered.length) return null;
  return html`<h3>Gifts</h3>
    <p class="quiet">
      A Longhouse and its company change hands after the battles. You must keep one.
    </p>
    <div class="fields">
      ${offered.map(
        ([longhouse, receivers]) =>
          html`<label key=${longhouse}
            >Give ${longhouse} to
            <select
              value=${gifts[longhouse] ?? ""}
              disabled=${lastOne && !gifts[longhouse]}
              onChange=${(/** @type {Typed} */ event) =>
                game.draft.set("gifts", longhouse, event.currentTarget.value || null)}
            >
              <option value="">nobody</option>
              ${receivers.map((it) => html`<option value=${it}>${it}</option>`)}
            </select>
          </label>`,
      )}
    </div>`;
}
