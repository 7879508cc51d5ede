// Where the turn stands: its phase and deadline, whether the sheet is saved, and ready.
import { causeOf, now, pause } from "../api.js";
import { classes, focusOn, html, redraw } from "../dom.js";
import { lastWarnings } from "../game/futility.js";
import { brand } from "../hall/frame.js";
import { notify } from "../notices.js";
import { tournamentStrip } from "../tournaments/strip.js";
import { localTime, timeLeft, title } from "../words.js";
import { pauseButton, pauseView } from "./pause.js";
import { seatView } from "./seat.js";
import { URGENT_MS } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

const DOUBLE_TAP_MS = 700;

/** @param {Table} table */
export function phaseBar(table) {
  const { game } = table;
  const { turn, phase, phase_ends_at: end, status } = game.view;
  const left = end ? Date.parse(end) - now() : 0;
  const over = status === "cancelled" ? "Cancelled" : "The saga is told";
  const clock =
    status === "paused"
      ? html`<p class="clock urgent">Paused<small>no time is lost</small></p>`
      : end &&
        html`<p class=${classes("clock", left < URGENT_MS && "urgent")} role="timer">
          ${timeLeft(left)}<small>until <time datetime=${end}>${localTime(end)}</time></small>
        </p>`;
  return html`<header class="phase-bar">
    ${brand()}
    <h1><small>Turn ${turn}</small> ${phase ? title(phase) : over}</h1>
    ${clock} ${pauseButton(table)}
    <a class="help" href="/rules" target="_blank">Rules</a>
    ${!game.online && html`<p class="offline" role="status">Connection lost. Reconnecting…</p>`}
    ${seatView(table)} ${pauseView(table)} ${tournamentStrip(game.view)}
  </header>`;
}

/** @param {Table} table */
export function readyBar(table) {
  const { game } = table;
  if (!game.playing) return null;
  const [look, words] = sheetState(game);
  const futile = game.takesOrders ? lastWarnings(game) : [];
  return html`<div class="ready-bar">
    ${table.confirming && futile.length > 0 && confirmation(table, futile)}
    <p class="sheet-state ${look}" id="sheet-state">${words}</p>
    ${mainButton(table, futile.length > 0)}
  </div>`;
}

/** @param {import("../game/game.js").Game} game */
function sheetState({ draft, view }) {
  if (view.phase === "solitary_analysis") return ["", "No orders in this phase"];
  if (view.phase === "reconciliation" && draft.state !== "saving") {
    return draft.state === "saved"
      ? ["good", "Orders sealed"]
      : ["", "No orders given: your companies defend"];
  }
  return {
    empty: ["", "No orders given yet"],
    saving: ["", "Saving…"],
    retrying: ["bad", "Not saved yet. Trying again…"],
    saved: ["good", "Orders saved"],
    refused: ["bad", `Not saved. ${draft.refusal}`],
  }[draft.state];
}

/** @param {Table} table @param {boolean} futile */
function mainButton(table, futile) {
  const { game } = table;
  const { phase, phases, early_advance } = game.view;
  if (!early_advance) return null;
  const passing = phase === "reconciliation" && !phases.reconciliation;
  const waiting = game.isReady || game.readying || passing;
  const press = () => {
    if (waiting || table.justPressed) return;
    if (!futile) return sayReady(table);
    table.confirming = true;
    focusOn("confirmation");
  };
  return html`<button
    id="ready"
    class="primary"
    aria-disabled=${waiting || table.justPressed}
    data-waiting=${waiting}
    onClick=${press}
  >
    ${waiting ? "Waiting for the others" : phase === "solitary_analysis" ? "Next turn" : "Ready"}
  </button>`;
}

/** @param {Table} table */
function sayReady(table) {
  const { game } = table;
  if (game.view.phase === "solitary_analysis") table.show("orders");
  table.confirming = false;
  // The button may be "Next turn" within a blink, and a double tap would skip the Report.
  table.justPressed = game.takesOrders;
  pause(DOUBLE_TAP_MS).then(() => ((table.justPressed = false), redraw()));
  focusOn("ready");
  game.sayReady().catch((error) => notify(causeOf(error)));
}

/** @param {Table} table @param {string[]} futile */
function confirmation(table, futile) {
  const back = () => {
    table.confirming = false;
    table.show(table.game.draft.sheet.skald ? "orders" : "skald");
    redraw(() => document.getElementById("panel")?.focus({ preventScroll: true }));
  };
  return html`<div
    class="card confirmation"
    id="confirmation"
    role="alertdialog"
    tabindex="-1"
    aria-label="Before you end the turn"
    aria-describedby="doubts"
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && back()}
  >
    <div id="doubts">${futile.map((it) => html`<p class="warning">${it}</p>`)}</div>
    <div class="row">
      <button onClick=${back}>Change my orders</button>
      <button onClick=${() => sayReady(table)}>Ready anyway</button>
    </div>
  </div>`;
}
