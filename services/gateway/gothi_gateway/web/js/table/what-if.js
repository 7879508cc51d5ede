// The way from a game to the sandbox.
import { html } from "../dom.js";

/**
 * A running game stays open in its tab, since its clock goes on.
 * @param {import("../game/game.js").Game} game
 * @param {number} turn
 * @param {{truth?: boolean}} [how]
 */
export function whatIfLink({ view, turns }, turn, { truth } = {}) {
  if (view.ending && turn > turns.length) return null;
  const words = turn > turns.length ? `Try turn ${turn} out` : `Play turn ${turn} again`;
  return html`<p class="what-if">
    <a
      href="/sandbox?game=${view.id}&turn=${turn}${truth ? "&truth" : ""}"
      target=${view.ending ? undefined : "_blank"}
      ><b>What if?</b> ${words} in the sandbox</a
    >
  </p>`;
}
