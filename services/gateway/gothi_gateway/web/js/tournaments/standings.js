// The entrants, best first.
import { classes, html } from "../dom.js";
import { Listing, named } from "../hall/parts.js";
import { player } from "../session.js";
import { OUT } from "./words.js";

/** @typedef {Schema<"TournamentStanding">} Standing */

/** @param {Schema<"RoundScore">} score @param {number} n */
const roundScore = ({ game, bye, points }, n) =>
  html`${n > 0 ? " + " : "By round: "}${game ? html`<a href="/games/${game}">${points}</a>` : bye ? "bye" : "–"}`;

/** @param {Standing[]} lines @param {boolean} withPrizes */
function table(lines, withPrizes) {
  const row = (/** @type {Standing} */ it) =>
    html`<tr key=${it.player.id} class=${classes(it.player.id === player?.id && "marked")}>
      <td class="rank">
        <span class=${classes(it.trophy && `medal metal-${it.place}`)}>${it.place ?? "–"}</span>
      </td>
      <td>
        ${named(it.player)}${it.out && html` <span class="badge">${OUT[it.out] ?? it.out}</span>`}
        <small class="quiet round-scores">${it.rounds.map(roundScore)}</small>
      </td>
      <td class="number score">${it.points}</td>
      ${withPrizes && html`<td class="number">${Number(it.prize) ? it.prize : ""}</td>`}
    </tr>`;
  return html`<table class="roll record-book" aria-label="Standings">
    <thead>
      <tr>
        <th class="rank">Place</th>
        <th>Player</th>
        <th class="number">Points</th>
        ${withPrizes && html`<th class="number">GTH</th>`}
      </tr>
    </thead>
    <tbody>
      ${lines.map(row)}
    </tbody>
  </table>`;
}

/** @param {Standing[]} lines */
const roll = (lines) =>
  html`<ul class="entrants" aria-label="Entrants">
    ${lines.map((it) => html`<li key=${it.player.id}>${named(it.player)}</li>`)}
  </ul>`;

/** @param {string} id */
export function standingsOf(id) {
  /** @type {Listing<Standing>} */
  const listing = new Listing(`/tournaments/${id}/standings`);
  /** @param {Schema<"Tournament">} it */
  function view(it) {
    const withPrizes = it.status === "finished" && Boolean(it.stake);
    const playing = it.status === "running" && !it.next_round_at;
    return html`${playing && html`<p class="quiet">The standings move when the whole round is over.</p>`}
    ${listing.show(
      (lines) => (lines[0].rounds.length ? table(lines, withPrizes) : roll(lines)),
      it.status === "open" ? "Nobody has entered yet." : "Nobody entered.",
    )}`;
  }
  return { view, refresh: () => listing.refresh() };
}
