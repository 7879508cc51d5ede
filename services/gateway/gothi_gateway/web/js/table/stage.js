// The board's place on the table. It shows the present, or the turn that is being read about.
import { boardView } from "../board/board.js";
import { legend } from "../board/comm-map.js";
import { badged, opening, played, present, revealed } from "../board/scenes.js";
import { stepper } from "../board/stepper.js";
import { html, wide } from "../dom.js";
import { cardView } from "./card.js";
import { endingView } from "./ending.js";
import { nameView } from "./marks.js";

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
      ${board}${!past && game.takesOrders && table.picked && cardView(table, table.picked, talkButton(table, table.picked))}
    </div>
    ${past && tab === "times" && html`<p class="headline">${game.report(turn).value?.headline}</p>`}
    ${past ? stepper(turn, 1, game.turns.length, (it) => table.browse(it)) : legend({ assault: "assault", support: "support", defend: "defend" })}
  </div>`;
}

/** @param {Table} table @returns {Scene} */
function pastScene({ game, tab, turn }) {
  const start = opening(game.names);
  if (tab === "truth") {
    const [last, outcome] = [turn - 2, turn - 1].map((it) => game.truth.value?.outcomes[it]);
    const before = last?.position.longhouses ?? start;
    return outcome ? revealed(outcome, before) : { longhouses: before, marches: [] };
  }
  const before = game.turns[turn - 2]?.longhouses ?? start;
  const report = game.report(turn).value;
  if (!report) return { longhouses: before, marches: [] };
  return played(report, before, game.turns[turn - 1].longhouses, badged(report.masked, "masked"));
}

/** @param {Table} table @param {string} longhouse */
function talkButton(table, longhouse) {
  const { game, ring } = table;
  const thread = game.chat.threads.find(
    (it) => it.open && it.kind === "own" && it.partner === game.holder(longhouse),
  );
  return (
    thread &&
    html`<button class="plain" onClick=${() => table.openThread(thread.key)}>
      Talk to ${nameView(ring, thread.partner)}
    </button>`
  );
}
