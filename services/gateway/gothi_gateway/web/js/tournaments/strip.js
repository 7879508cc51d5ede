// On a game's own page: its place in its tournament, and who plays each Gothi if that is open.
import { get } from "../api.js";
import { html } from "../dom.js";
import { named } from "../hall/parts.js";
import { Later } from "../later.js";

/** @param {Schema<"TournamentSeat">} seat */
export const holder = ({ player, replaced }) =>
  player ? html`${replaced && "a bot, for "}${named(player)}` : "a bot";

/** Asked for again each turn, since a seat may have changed hands. */
let asked = "";
/** @type {Later<Schema<"TournamentTable">>} */
let loading;
/** @type {Schema<"TournamentTable"> | undefined} */
let table;

/** @param {Api.Game} game */
export function tournamentStrip({ id, kind, turn }) {
  if (kind !== "tournament") return null;
  if (asked !== `${id} ${turn}`)
    [asked, loading] = [`${id} ${turn}`, new Later(() => get(`/games/${id}/tournament`))];
  table = loading.value ?? table;
  if (table?.game !== id) return null;
  const where = table.final ? "the final" : `round ${table.round}, table ${table.number}`;
  return html`<div class="tournament-strip">
    <a href="/tournaments/${table.tournament}">Tournament: ${where}</a>
    ${
      table.seats.length > 0 &&
      html`<details>
        <summary>Who plays</summary>
        <ul class="card">
          ${table.seats.map((it) => html`<li><strong>${it.gothi}</strong> ${holder(it)}</li>`)}
        </ul>
      </details>`
    }
  </div>`;
}
