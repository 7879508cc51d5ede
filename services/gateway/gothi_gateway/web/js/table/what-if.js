// The way from a game to the sandbox.
import { html } from "../dom.js";

/**
 * A running game stays open in its tab, since its clock goes on.
 * @param {import("../game/game.js").Game} game
 * @param {number} [played] a past turn, or else the one that is to be played
 * @param {{truth?: boolean}} [how]
 */
export function whatIfLink({ view }, played, { truth } = {}) {
  if (view.ending && !played) return null;
  const turn = played ?? view.turn + Number(view.phase === "solitary_analysis");
  const words = played ? `Play turn ${turn} again` : `Try turn ${turn} out`;
  return html`<p class="what-if">
    <a
      href="/sandbox?game=${view.id}&turn=${turn}${truth ? "&truth" : ""}"
      target=${view.ending ? undefined : "_blank"}
      ><b>What if?</b> ${words} in the sandbox</a
    >
  </p>`;
}
