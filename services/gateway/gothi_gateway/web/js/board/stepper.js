// The buttons under the board that go to another turn.
import { html } from "../dom.js";

/** @param {number} turn @param {number} first @param {number} last @param {(turn: number) => void} browse */
export function stepper(turn, first, last, browse) {
  /** @param {string} label @param {string} sign @param {number} to */
  const step = (label, sign, to) => {
    const barred = to < first || to > last || to === turn;
    return html`<button
      aria-label=${label}
      aria-disabled=${barred}
      onClick=${() => barred || browse(to)}
    >
      ${sign}
    </button>`;
  };
  return html`<div class="stepper" role="group" aria-label="Browse the turns">
    ${step("First turn", "«", first)}${step("Earlier turn", "‹", turn - 1)}
    <button onClick=${() => browse(turn)}>Replay turn ${turn}</button>
    ${step("Later turn", "›", turn + 1)}${step("Latest turn", "»", last)}
  </div>`;
}
