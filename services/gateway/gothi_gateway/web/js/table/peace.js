// The terms of a peace. However they are changed, they add up to the pot.
import { peaceBurns } from "../coins/bloodless.js";
import { html, redraw } from "../dom.js";
import { reshare, split } from "../game/shares.js";
import { notify } from "../notices.js";
import { listed, termsWords } from "../words.js";
import { nameView } from "./marks.js";
import { phrases } from "./suggestions.js";

/** @typedef {import("./hand.js").Hand} Hand */
/** @typedef {import("../game/shares.js").Allocation} Allocation */

/** @param {Hand} table @param {string[]} names */
export const splitByLand = ({ game }, names) =>
  split(game.view.pot, Object.fromEntries(names.map((it) => [it, game.holdings(it).length])));

/**
 * @param {Hand} table
 * @param {string[]} names
 * @param {Allocation} allocation
 * @param {(to: Allocation) => void} set
 */
export function peaceComposer(table, names, allocation, set) {
  const { game, ring } = table;
  const pot = Number(game.view.pot);
  const even = split(game.view.pot, Object.fromEntries(names.map((it) => [it, 1])));
  /**
   * The shares that he has left alone longest give way first, so terms can be typed in exactly.
   * @param {string} name
   * @param {string} amount
   */
  const share = (name, amount) => {
    if (!Number.isFinite(Number(amount))) return redraw();
    table.touched = [...table.touched.filter((it) => it !== name), name];
    const others = names
      .filter((it) => it !== name)
      .sort((a, b) => table.touched.indexOf(a) - table.touched.indexOf(b));
    set(reshare(allocation, name, amount, others));
  };
  const marching = Object.values(game.draft.sheet.kinsmen).some((it) => it.order !== "defend");
  return html`<div class="peace">
    ${names.map((name) => {
      const amount = Number(allocation[name] ?? 0);
      const onChange = (/** @type {Typed} */ event) => {
        const field = event.currentTarget;
        share(name, field.value);
        redraw(() => (field.value = field.defaultValue));
      };
      // The fields keep their own value while he types or drags, whatever is redrawn meanwhile.
      const settle = (/** @type {HTMLInputElement | null} */ field) => {
        if (field && field.defaultValue !== String(amount))
          field.value = field.defaultValue = String(amount);
      };
      return html`<div key=${name} class=${ring.hue(name)}>
        ${nameView(ring, name)}
        <input
          type="range"
          min="0"
          max=${pot}
          step=${pot / 28}
          aria-label="Slide the share of ${name}"
          ref=${settle}
          onChange=${onChange}
        />
        <input
          type="number"
          min="0"
          max=${pot}
          step="any"
          inputmode="decimal"
          aria-label="Coins for ${name}"
          ref=${settle}
          onChange=${onChange}
        />
      </div>`;
    })}
    <p class="quiet">
      ${pot} coins in all. Every living Gothi must sign these same terms in the same turn.
    </p>
    ${
      peaceBurns(game.view) &&
      html`<p class="warning">
        While nobody is vanquished, a peace burns the coins and pays none.
      </p>`
    }
    <div class="row">
      <button onClick=${() => set(even)}>Equal shares</button>
      <button onClick=${() => set(splitByLand(table, names))}>By Longhouses</button>
      ${proposeButton(table, allocation)}
      ${
        marching &&
        html`<button class="urge" onClick=${() => game.draft.change({ kinsmen: {} })}>
          Call my companies home
        </button>`
      }
    </div>
  </div>`;
}

/** @param {Hand} table @param {Allocation} allocation */
function proposeButton({ game: { chat } }, allocation) {
  if (!chat) return null;
  const threads = chat.threads.filter((it) => it.kind === "own" && chat.canWrite(it));
  const text = phrases.value?.terms.replace("{terms}", termsWords(allocation));
  if (!text || !threads.length) return null;
  const propose = () => {
    for (const thread of threads) chat.send(thread, text);
    notify(`Your terms go to ${listed(threads.map((it) => it.partner))}.`);
  };
  return html`<button onClick=${propose}>Propose in all my Comms</button>`;
}
