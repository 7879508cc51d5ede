// The board's place on the table. It shows the present, or the turn that is being read about.
import { boardView } from "../board/board.js";
import { legend } from "../board/comm-map.js";
import { opening, played, present } from "../board/scenes.js";
import { html, wide } from "../dom.js";
import { cardView } from "./card.js";
import { endingView } from "./ending.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function stageView(table) {
  const { game, ring, tab, turn } = table;
  const past = turn > 0 && (tab === "times" || tab === "truth");
  const board = past
    ? boardView(ring, pastScene(table), { key: `${tab} ${turn} ${table.replays}` })
    : boardView(ring, present(game), {
        key: "now",
        picked: table.picked,
        pick: game.takesOrders ? (it) => table.pick(it) : undefined,
      });
  return html`<div class="stage">
    ${!wide.matches && tab === "times" && endingView(table)}
    <div class="ring">
      ${board}${!past && game.takesOrders && table.picked && cardView(table, table.picked)}
    </div>
    ${past && tab === "times" && html`<p class="headline">${game.report(turn).value?.headline}</p>`}
    ${past ? stepper(table) : legend({ assault: "assault", support: "support", defend: "defend" })}
  </div>`;
}

/** @param {Table} table @returns {Scene} */
function pastScene({ game, tab, turn }) {
  const start = opening(game.names);
  if (tab === "truth") {
    const [last, outcome] = [turn - 2, turn - 1].map((it) => game.truth.value?.outcomes[it]);
    const before = last?.position.longhouses ?? start;
    if (!outcome) return { longhouses: before, marches: [] };
    const masked = Object.keys(outcome.sheets).filter(
      (it) => outcome.sheets[it].skald?.order === "mask",
    );
    const badges = {
      ...badged(masked, "masked"),
      ...badged(Object.keys(outcome.position.puppets), "puppet"),
    };
    return played(outcome, before, outcome.position.longhouses, badges);
  }
  const before = game.turns[turn - 2]?.longhouses ?? start;
  const report = game.report(turn).value;
  if (!report) return { longhouses: before, marches: [] };
  return played(report, before, game.turns[turn - 1].longhouses, badged(report.masked, "masked"));
}

/** @param {string[]} names @param {string} word */
const badged = (names, word) => Object.fromEntries(names.map((it) => [it, word]));

/** @param {Table} table */
function stepper(table) {
  const [turn, last] = [table.turn, table.game.turns.length];
  /** @param {string} label @param {string} sign @param {number} to */
  const step = (label, sign, to) => {
    const barred = to < 1 || to > last || to === turn;
    return html`<button
      aria-label=${label}
      aria-disabled=${barred}
      onClick=${() => barred || table.browse(to)}
    >
      ${sign}
    </button>`;
  };
  return html`<div class="stepper" role="group" aria-label="Browse the turns">
    ${step("First turn", "«", 1)}${step("Earlier turn", "‹", turn - 1)}
    <button onClick=${() => table.browse(turn)}>Replay turn ${turn}</button>
    ${step("Later turn", "›", turn + 1)}${step("Latest turn", "»", last)}
  </div>`;
}
