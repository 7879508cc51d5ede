// How it ended, for the game or for the viewer, and what to do next.
import { html } from "../dom.js";
import { playButton } from "../hall/front.js";
import { player } from "../session.js";
import { counted, title } from "../words.js";
import { nameView } from "./marks.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  peace: "Peace is made",
  domination: "One Gothi rules",
  winter: "Winter comes",
  void: "The game falls void",
};

/** @param {import("./table.js").Table} table */
export function endingView(table) {
  const { game, ring } = table;
  const { ending, kind } = game.view;
  if (game.playing) return null;
  if (!ending && !game.you)
    return html`<p class="quiet">You are watching, and see what the paper prints.</p>`;
  const won = Number(ending?.payout[game.me ?? ""] ?? 0);
  const shares = Object.entries(ending?.payout ?? {}).sort((a, b) => Number(b[1]) - Number(a[1]));
  const fate = won
    ? `You take ${counted(won, "coin")}.`
    : game.you?.living
      ? "You live, and take nothing."
      : "You were vanquished.";
  return html`<section class="ending">
    <h2>
      ${ending ? `${ENDINGS[ending.kind] ?? title(ending.kind)} in turn ${game.view.turn}` : "You are vanquished"}
    </h2>
    ${
      game.you &&
      html`<p class="fate">
        ${ending ? fate : "The others play on. When they are done, every secret comes out."}
      </p>`
    }
    ${
      shares.length > 0 &&
      html`<ul class="payout" aria-label="Payout">
        ${shares.map(
          ([name, amount]) => html`<li>${nameView(ring, name)} <b>${Number(amount)}</b></li>`,
        )}
      </ul>`
    }
    ${
      shares.length > 0 &&
      kind === "private" &&
      html`<p class="quiet">
        A private table plays for honour. Games from the queue pay GothiCoin.
      </p>`
    }
    <div class="row">
      ${
        ending &&
        html`<button class="primary" onClick=${() => table.show("truth")}>See the truth</button>`
      }
      ${playButton(game.you ? "Play again" : "Play against bots", "")}
      ${player?.guest && html`<a href="/account">Keep this account</a>`}
    </div>
  </section>`;
}
