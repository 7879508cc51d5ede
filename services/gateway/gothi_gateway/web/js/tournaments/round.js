// The tables of a round, as a spectator sees them.
import { html, redraw } from "../dom.js";
import { Listing } from "../hall/parts.js";
import { getGame } from "../later.js";
import { counted, localTime, title } from "../words.js";
import { holder } from "./strip.js";
import { roundName } from "./words.js";

/** @typedef {Schema<"TournamentTable">} Seating */

/** @param {string} id @param {number} number */
export function roundOf(id, number) {
  /** @type {Listing<Seating>} */
  const listing = new Listing(`/tournaments/${id}/rounds/${number}`);
  /** The games that are on the page, as anyone may see them. @type {Map<string, Api.Game | null>} */
  const games = new Map();

  /** A game that cannot be read just now is shown as it last was. @param {string} game */
  const look = (game) =>
    getGame(game).then(
      (it) => (games.set(game, it), redraw()),
      () => {},
    );

  /** @param {Seating} table */
  function card(table) {
    if (!games.has(table.game)) {
      games.set(table.game, null);
      look(table.game);
    }
    const game = games.get(table.game);
    const owners = Object.values(game?.longhouses ?? {}).map((it) => it.owner);
    const names = table.seats.length
      ? table.seats.map((it) => it.gothi)
      : Object.keys(game?.longhouses ?? {});
    const row = (/** @type {string} */ gothi) => {
      const seat = table.seats.find((it) => it.gothi === gothi);
      const held = owners.filter((it) => it === gothi).length;
      const score = game?.ending
        ? counted(Number(seat?.points ?? game.ending.payout[gothi] ?? 0), "point")
        : game?.turn && (held ? counted(held, "Longhouse") : "vanquished");
      return html`<tr key=${gothi}>
        <th scope="row">${gothi}</th>
        ${seat && html`<td>${holder(seat)}</td>`}
        <td class="number quiet">${score || ""}</td>
      </tr>`;
    };
    return html`<section class="slab round-table" key=${table.game}>
      <h3><a href="/games/${table.game}">Table ${table.number}</a></h3>
      <p class="quiet">${game ? progress(game) : "…"}</p>
      <table class="roll">
        <tbody>
          ${names.map(row)}
        </tbody>
      </table>
    </section>`;
  }

  let lacksNames = false;

  /** @param {Schema<"Tournament">} it */
  function view(it) {
    const cards = (/** @type {Seating[]} */ tables) => {
      lacksNames = it.open_names && tables.some((table) => !table.seats.length);
      return html`<div class="slabs">${tables.map(card)}</div>`;
    };
    return html`<h2>${roundName(it, number)}</h2>
      ${listing.show(cards, "No tables.")}`;
  }

  return {
    view,
    /** The list is read again only if it must be, since that folds it to its first page. */
    refresh: (/** @type {boolean} */ moved) =>
      Promise.all([
        (moved || lacksNames) && listing.refresh(),
        ...[...games].flatMap(([game, it]) => (it?.ending ? [] : look(game))),
      ]),
  };
}

/** @param {Api.Game} game */
function progress({ status, turn, phase, phase_ends_at: end, ending }) {
  if (status === "cancelled") return "Cancelled";
  if (ending) return `${title(ending.kind)} in turn ${turn}`;
  if (status === "paused") return `Paused in turn ${turn}`;
  return phase
    ? `Turn ${turn}: ${title(phase)}${end ? ` until ${localTime(end)}` : ""}`
    : "Starting";
}
