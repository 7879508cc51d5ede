// A played turn: what it meant for the viewer, and The Saga Times.
import { html, wide } from "../dom.js";
import { kinsmenWords, listed, skaldWords, title } from "../words.js";
import { endingView } from "./ending.js";
import { graft, resultMark } from "./marks.js";
import { whatIfLink } from "./what-if.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function timesPanel(table) {
  const { game, turn } = table;
  if (!turn)
    return game.view.status === "cancelled"
      ? html`${wide.matches && endingView(table)}
          <p class="quiet">No issue of The Saga Times came out.</p>`
      : html`<h2>The Saga Times</h2>
          <p class="quiet">The first issue comes out when turn 1 ends.</p>
          ${whatIfLink(game)}`;
  return html`
    ${wide.matches && endingView(table)} ${yourTurn(table, game.turns[turn - 1])}
    ${whatIfLink(game, turn)}
    ${game
      .frontPage(turn)
      .show((page) => html`<div class="paper" key=${turn} ref=${graft(page)} />`)}
    ${!game.playing && whatIfLink(game)}
  `;
}

/** @param {Table} table @param {Api.BoardUpdated} after */
function yourTurn(table, { turn, result, you }) {
  if (!result) return null;
  const { game } = table;
  const before = game.turns[turn - 2]?.you;
  const skald = result.sheet?.skald;
  const met =
    you?.comms.filter((it) => !before?.comms.some((old) => old.partner === it.partner)) ?? [];
  const pledged = you?.comms.filter(
    (it) =>
      it.their_pledge !==
      (before?.comms.find((old) => old.partner === it.partner)?.their_pledge ?? "contact"),
  );
  const ranks = you?.ranks.filter((it) => !before?.ranks.includes(it)) ?? [];
  return html`<section class="digest" aria-label="Your turn ${turn}">
    <ul>
      ${Object.entries(result.kinsmen).map(
        ([company, succeeded]) =>
          html`<li>
            <span
              >Company ${company}:
              ${kinsmenWords(
                result.sheet?.kinsmen[company] ?? { order: "defend", longhouse: company },
              )}</span
            >
            ${resultMark(succeeded)}
          </li>`,
      )}
      ${
        skald &&
        html`<li><span>Your Skald: ${skaldWords(skald)}</span> ${resultMark(result.skald)}</li>`
      }
      ${
        met.length > 0 &&
        html`<li class="news">You can now talk to ${listed(met.map((it) => it.partner))}.</li>`
      }
      ${pledged?.map((it) => html`<li class="news">${pledgeNews(it)}</li>`)}
      ${ranks.map(
        (it) => html`<li class="news">Your Skald is now a ${title(it)}, and has new orders.</li>`,
      )}
      ${you?.hidden_falls.map(
        (it) =>
          html`<li class="news">
            The paper is deceived: ${it.puppet} has fallen to ${it.captor}.
          </li>`,
      )}
      ${
        game.intel.some((it) => it.turn === turn) &&
        html`<li>
          <button class="plain" onClick=${() => table.show("intel")}>
            Read what your Skald found
          </button>
        </li>`
      }
    </ul>
  </section>`;
}

/** @param {Api.Comm} comm whose partner has just changed his pledge */
function pledgeNews({ partner, their_pledge, relationship }) {
  if (their_pledge === "contact") return `${partner} has taken back a pledge to you.`;
  const unreturned = relationship === their_pledge ? "" : " Return it under Comms, if you agree.";
  return `${partner} pledges you ${title(their_pledge)}.${unreturned}`;
}
