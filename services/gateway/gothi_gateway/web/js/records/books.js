// The record books.
import { get, getAll } from "../api.js";
import { classes, html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { Listing, named } from "../hall/parts.js";
import { Later } from "../later.js";
import { go } from "../router.js";
import { player } from "../session.js";
import { dated, percent } from "../words.js";
import { figure, seasonWords } from "./words.js";

/** What each is called, and what it ranks. @type {Record<string, [string, string]>} */
export const BOOKS = {
  rating: ["Rating", "Skill in standard and staked games. A provisional rating has no place here."],
  wins: ["Wins", "Games in which nobody else took as large a share of the pot."],
  coins: ["Coins", "GothiCoin won in standard games."],
  captures: ["Captures", "Longhouses taken by assault."],
  reliability: [
    "Reliability",
    "The share of turns with a sheet. Of equals, the longer record leads.",
  ],
};

/** @param {string} book @param {Record<string, string | null | undefined>} query */
function address(book, query) {
  const given = Object.entries(query).flatMap(([name, it]) => (it ? [[name, it]] : []));
  return `/records/${book}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** @param {string} book @returns {Page} */
export function bookPage(book) {
  const query = new URLSearchParams(location.search);
  let [season, from] = [query.get("season"), query.get("player")];
  /** @type {Listing<Schema<"RecordLine">>} */
  let lines = new Listing(address(book, { season, player: from }));
  /** @type {Later<Schema<"Season">[]>} */
  const seasons = new Later(() => getAll("/seasons"));
  const finding = new Errand();
  const find = finding.submit(async ({ name }) => {
    const [found] = (await get(`/players?${new URLSearchParams({ name })}`)).items;
    if (!found) throw new Error("No player has that name.");
    go(`/players/${found.id}`);
  });

  // Not a new page, which would take the focus from whoever chooses with the arrow keys.
  const choose = (/** @type {Typed} */ event) => {
    [season, from] = [event.currentTarget.value, null];
    history.replaceState(null, "", address(book, { season }));
    lines = new Listing(address(book, { season }));
    redraw();
  };
  const tab = (/** @type {string} */ it) =>
    html`<a href=${address(it, { season })} aria-current=${it === book ? "page" : undefined}
      >${BOOKS[it][0]}</a
    >`;
  const ifEmpty = from ? "That player has no place in this book." : "Nobody is in this book yet.";
  const view = () =>
    frame(
      "Record books",
      html`<nav class="hall-tabs" aria-label="Books">${Object.keys(BOOKS).map(tab)}</nav>
        <p>${BOOKS[book][1]}</p>
        <div class="book-tools">
          ${seasonChoice(seasons.value ?? [], season, choose)}
          ${from && html`<a href=${address(book, { season })}>From the top</a>`}
          ${player && from !== player.id && html`<a href=${address(book, { season, player: player.id })}>My place</a>`}
          ${player && html`<a href="/players/${player.id}">My profile</a>`}
        </div>
        ${seasonNote(seasons.value?.find((it) => it.id === season))}
        ${lines.show((items) => linesTable(book, items, from), ifEmpty)}
        <form class="slab" onSubmit=${find}>
          <label>Find a player by name <input name="name" required maxlength="64" /></label>
          ${finding.trouble}<button>Open the profile</button>
        </form>`,
    );
  return { title: () => `${BOOKS[book][0]} · Record books · Gothi`, view };
}

/**
 * @param {Schema<"Season">[]} seasons
 * @param {string | null} chosen
 * @param {(event: Typed) => void} choose
 */
function seasonChoice(seasons, chosen, choose) {
  return html`<select aria-label="Season" onChange=${choose}>
    <option value="">All time</option>
    ${seasons.map(
      (it) => html`<option value=${it.id} selected=${it.id === chosen}>${seasonWords(it)}</option>`,
    )}
  </select>`;
}

/** @param {Schema<"Season"> | undefined} season */
function seasonNote(season) {
  if (!season || Date.parse(season.ends_at) < Date.now()) return null;
  return html`<p class="quiet">
    This season ends ${dated(season.ends_at)}. Its three best ratings win trophies.
  </p>`;
}

/** @param {string} book @param {Schema<"RecordLine">[]} lines @param {string | null} sought */
function linesTable(book, lines, sought) {
  const byTurns = book === "reliability";
  const row = (/** @type {Schema<"RecordLine">} */ it) =>
    html`<tr
      key=${it.player.id}
      class=${classes([player?.id, sought].includes(it.player.id) && "marked")}
    >
      <td class="rank">
        <span class=${classes(it.rank <= 3 && `medal metal-${it.rank}`)}>${figure(it.rank)}</span>
      </td>
      <td>${named(it.player)}</td>
      <td class="number score">${byTurns ? percent(it.value) : figure(it.value)}</td>
      <td class="number quiet">${figure(byTurns ? it.turns : it.games)}</td>
    </tr>`;
  return html`<table class="roll record-book">
    <thead>
      <tr>
        <th class="rank">Rank</th>
        <th>Player</th>
        <th class="number">${BOOKS[book][0]}</th>
        <th class="number">${byTurns ? "Turns" : "All games"}</th>
      </tr>
    </thead>
    <tbody>
      ${lines.map(row)}
    </tbody>
  </table>`;
}
