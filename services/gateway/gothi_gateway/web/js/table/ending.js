// How it ended, for the game or for the viewer, and what to do next.
import { html } from "../dom.js";
import { playButton } from "../hall/front.js";
import { player } from "../session.js";
import { ENDINGS, shareWords, title } from "../words.js";
import { payoutView, reportLink } from "./marks.js";

/** @param {import("./table.js").Table} table */
export function endingView(table) {
  const { game, ring } = table;
  const { ending } = game.view;
  if (game.playing) return null;
  if (!ending && !game.you)
    return html`<p class="quiet">You are watching, and see what the paper prints.</p>`;
  if (game.view.status === "cancelled") return cancelledView(table);
  const won = Number(ending?.payout[game.me ?? ""] ?? 0);
  const fate = won
    ? shareWords(game.view)
    : game.you?.living
      ? "You live, and take nothing."
      : "You were vanquished.";
  const heading = !ending
    ? "You are vanquished"
    : won && ending.kind === "domination"
      ? "You rule Iceland"
      : (ENDINGS[ending.kind] ?? title(ending.kind));
  return html`<section class="ending">
    <h2>${heading}</h2>
    ${
      game.you &&
      html`<p class="fate">
        ${ending ? `${fate} The saga ran to turn ${game.view.turn}.` : "The others play on. When they are done, every secret comes out."}
      </p>`
    }
    ${ending && payoutView(ring, ending)}
    <div class="row">
      ${
        game.hasTruth &&
        html`<button class="primary" onClick=${() => table.showTruth()}>See the truth</button>`
      }
      ${game.you && game.view.kind !== "private" && html`<a class="button" href="/lobby">Find another game</a>`}
      ${playButton("Play against bots", "")}
      ${player?.guest && html`<a href="/account">Keep this account</a>`} ${reportLink(game)}
    </div>
  </section>`;
}

/** @param {import("./table.js").Table} table */
function cancelledView(table) {
  const { game } = table;
  const { turn, kind } = game.view;
  return html`<section class="ending">
    <h2>The game is cancelled</h2>
    <p class="fate">
      The server’s operator stopped it in turn ${turn}. Nobody
      wins${kind === "staked" && ", and every stake goes back"}.
    </p>
    <div class="row">
      ${game.hasTruth && html`<button class="primary" onClick=${() => table.showTruth()}>See the truth</button>`}
      <a href="/games">My games</a>
    </div>
  </section>`;
}
