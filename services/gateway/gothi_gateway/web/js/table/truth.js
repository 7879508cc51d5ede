// After the end: a turn with nothing hidden.
import { API } from "../api.js";
import { commMap } from "../board/comm-map.js";
import { html } from "../dom.js";
import { commKey } from "../game/chat.js";
import { counted, kinsmenWords, listed, skaldWords, title } from "../words.js";
import { WITHHELD, lineView, nameView, resultMark } from "./marks.js";
import { whatIfLink } from "./what-if.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../game/truth.js").Truth} Truth */

/** @param {Table} table */
export function truthPanel(table) {
  const { game, turn } = table;
  return game.truth.show(
    (truth) => html`
      <h2>The truth of turn ${turn}</h2>
      ${turn > 0 && whatIfLink(game, turn, { truth: true })}
      ${turn > 0 && ruses(truth, turn).map((it) => html`<p class="secret">${it}</p>`)}
      ${turn > 0 && [talk(table, truth), orders(table, truth)]}
      <p>
        <a href="${API}${game.path}/log" download="gothi-${game.view.id}.jsonl"
          >Download the game’s log</a
        >
      </p>
    `,
  );
}

/** @param {Truth} truth @param {number} turn */
function ruses({ outcomes }, turn) {
  const { sheets, position } = outcomes[turn - 1];
  const masked = Object.keys(sheets).filter((it) => sheets[it].skald?.order === "mask");
  return [
    ...masked.map((it) => `${it} wore a Mask, and the Report printed none of the orders below.`),
    ...Object.entries(position.puppets).map(
      ([puppet, by]) => `${puppet} fell, and ${by} made a puppet of the name.`,
    ),
    ...Object.entries(outcomes[turn - 2]?.position.puppets ?? {}).map(
      ([puppet, by]) => `All that ${puppet} said this turn came from ${by}.`,
    ),
  ];
}

/** @param {Table} table @param {Truth} truth */
function talk({ ring, turn, game }, truth) {
  const before = truth.outcomes[turn - 2]?.position;
  const lines = truth.lines.filter((it) => it.turn === turn);
  const comms = (before?.comms ?? []).map(({ between }) => ({
    between,
    said: lines.filter((it) => commKey([it.sender, it.recipient]) === commKey(between)),
  }));
  if (!before || !comms.length) return html`<p class="quiet">Nobody had a Comm.</p>`;
  const living = game.names.filter((name) =>
    Object.values(before.longhouses).some((it) => it.owner === name),
  );
  const ties = comms.map((it) => ({
    between: it.between,
    kind: it.said.length ? "own" : "known",
    weight: it.said.length,
  }));
  return html`<h3>Who said what to whom</h3>
    ${commMap(ring, ties, living)}
    ${comms
      .filter((it) => it.said.length)
      .map(({ between, said }) => {
        const voices = between.map((end) => before.puppets[end] ?? end);
        const spies = said[0].readers.filter((it) => !voices.includes(it));
        return html`<details key="${turn} ${between}" class="finding">
          <summary>
            ${nameView(ring, between[0])} and ${nameView(ring, between[1])}
            <small
              >${counted(said.length, "line")}${spies.length > 0 && `, tapped by ${listed(spies)}`}</small
            >
          </summary>
          <ol class="lines">
            ${said.map((it) =>
              lineView(ring, it, {
                own: it.sender === between[0],
                blank: WITHHELD,
              }),
            )}
          </ol>
        </details>`;
      })}`;
}

/** @param {Table} table @param {Truth} truth */
function orders({ ring, turn, game }, { outcomes, holders }) {
  const { kinsmen, sheets, skalds } = outcomes[turn - 1];
  return html`<h3>What each ordered</h3>
    ${game.names.map((gothi) => {
      const marches = Object.values(kinsmen).filter((it) => it.gothi === gothi);
      const { skald, gifts = {}, pledges = {} } = sheets[gothi] ?? {};
      return (
        marches.length > 0 &&
        html`<section class="digest" key=${gothi}>
          <h4>
            ${nameView(ring, gothi)}
            <small>${holderWords(game, gothi, holders[gothi], turn)}</small>
          </h4>
          <ul>
            ${marches.map(
              (it) =>
                html`<li><span>${kinsmenWords(it.order)}</span> ${resultMark(it.succeeded)}</li>`,
            )}
            ${
              skald &&
              html`<li><span>Skald: ${skaldWords(skald)}</span> ${resultMark(skalds[gothi])}</li>`
            }
            ${Object.entries(gifts).map(
              ([longhouse, to]) => html`<li>Give ${longhouse} to ${to}</li>`,
            )}
            ${Object.entries(pledges).map(
              ([to, level]) => html`<li>Pledge ${title(level)} to ${to}</li>`,
            )}
          </ul>
        </section>`
      );
    })}`;
}

/**
 * @param {Table["game"]} game
 * @param {string} gothi
 * @param {Truth["holders"][string]} holders
 * @param {number} turn
 */
function holderWords(game, gothi, holders, turn) {
  const nth = holders.findLastIndex((it) => it.from <= turn);
  if (gothi === game.me && nth === holders.length - 1) return "you";
  return `${holders[nth].bot ? "a bot" : "a person"}${nth ? ", standing in" : ""}`;
}
