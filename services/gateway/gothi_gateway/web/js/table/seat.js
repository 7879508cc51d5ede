// What a player must know of his own seat: that he may lose it, has lost it, or has just come.
import { focusOn, html } from "../dom.js";
import { counted } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function seatView(table) {
  const words = lost(table) || atRisk(table) || welcome(table);
  return words && html`<section class="tiding" aria-label="Your seat">${words}</section>`;
}

/** @param {Table} table */
function lost({ game }) {
  const seat = game.view.lost_seat;
  return (
    seat &&
    html`<p>
      You sent no orders for ${counted(seat.missed_turns, "turn")} running, so in turn ${seat.turn}
      ${" "}a substitute took over ${seat.gothi}. You see what a spectator sees.
    </p>`
  );
}

/** @param {Table} table */
function atRisk({ game }) {
  const { you, view, draft } = game;
  if (!game.playing || !you?.missed_turns || !view.substitutes || draft.state === "saved")
    return null;
  const last = you.missed_turns + 1 >= view.ruleset.absence_limit;
  if (!last) return null;
  const danger = you.offered
    ? "Your seat is offered to substitutes, until you send some."
    : "Miss another while others play, and a substitute may take your seat.";
  const keep = () => (draft.change({}), focusOn("panel"));
  return html`<p>You sent no orders for ${counted(you.missed_turns, "turn")}. ${danger}</p>
    ${game.takesOrders && html`<button onClick=${keep}>Keep my seat</button>`}`;
}

/** @param {Table} table */
function welcome(table) {
  const { game } = table;
  if (!game.playing || table.welcomed || !game.cameIn || game.view.turn > game.cameIn + 1)
    return null;
  const dismiss = () => {
    table.welcomed = true;
    focusOn("panel");
  };
  return html`<p>
      You have taken over ${game.me}, and nobody else was told. What was said and found before you
      came is under Comms, Intel and Times.
    </p>
    <button onClick=${dismiss}>Got it</button>`;
}
