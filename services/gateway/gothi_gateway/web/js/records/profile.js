// A player's page.
import { get } from "../api.js";
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { Listing, forPlayers, tallies } from "../hall/parts.js";
import { Later, laterEach } from "../later.js";
import { player } from "../session.js";
import { coins, counted, percent, title } from "../words.js";
import { ratingChart } from "./chart.js";
import { trophyShelf } from "./trophies.js";
import { day, figure, nth } from "./words.js";

/** @typedef {Listing<Schema<"GameResult">>} Results */
/** @typedef {Listing<Schema<"Trophy">>} Trophies */

/** @param {string} id or `me` @returns {Page} */
export function profilePage(id) {
  /** @type {(id: string) => Later<[Schema<"PlayerProfile">, Results, Trophies]>} */
  const loading = laterEach(async (it) => [
    await get(`/players/${it}`),
    new Listing(`/players/${it}/results`),
    new Listing(`/players/${it}/trophies`),
  ]);
  const later = () => (id !== "me" ? loading(id) : player && loading(player.id));
  const profile = () => later()?.value?.[0];
  const body = () => later()?.show((it) => career(...it)) ?? forPlayers(() => null);
  return {
    title: () => `${profile()?.name ?? "Player"} · Gothi`,
    view: () => frame(heading(profile()), body()),
  };
}

/** @param {Schema<"PlayerProfile"> | undefined} profile */
function heading(profile) {
  if (!profile) return "Player";
  return html`<bdi>${profile.name}</bdi>
    ${profile.bot && html`<span class="badge profile-mark">bot</span>`}
    ${profile.verified && html`<span class="badge profile-mark verified">verified person</span>`}`;
}

/** @param {Schema<"PlayerProfile">} profile @param {Results} results @param {Trophies} trophies */
function career(profile, results, trophies) {
  const { rating, reliability, statistics } = profile;
  return html`${tallies({
      [rating?.provisional ? "provisional rating" : "rating"]: rating ? figure(rating.value) : "–",
      "games won": statistics.games
        ? `${figure(statistics.wins)} of ${figure(statistics.games)}`
        : "–",
      reliability: reliability === null ? "–" : percent(reliability),
    })}
    ${player && player.id !== profile.id && !profile.bot && html`<p><a href="/wallet/send?to=${profile.id}">Send coins</a></p>`}
    <h2>Rating</h2>
    ${rating ? ratingSection(profile.id, rating) : html`<p class="quiet">A standard or a staked game gives a rating, unless it is void or leaves all seven level. <a href="/lobby">Find one in the lobby.</a></p>`}
    <h2>Trophies</h2>
    ${trophies.show(trophyShelf, "No shield hangs here yet.")}
    <h2>Deeds</h2>
    ${deeds(statistics)}
    <h2>Finished games</h2>
    ${results.show(resultsTable, "None yet.")}
    ${
      statistics.private_games > 0 &&
      html`<p class="quiet">Private games are listed only to those who played them.</p>`
    }`;
}

/** @param {string} id @param {Schema<"SkillRating">} rating */
const ratingSection = (id, rating) =>
  html`<p>
      ${rating.rank && html`<a href="/records/rating?player=${id}">${nth(rating.rank)} of all time</a>, after `}${counted(rating.games, "rated game")}.
      The best was ${figure(rating.peak)}.
    </p>
    ${ratingChart(rating)}`;

/** @param {Schema<"PlayerStatistics">} it */
const deeds = (it) =>
  html`<ul class="deeds">
    ${Object.entries({
      "Coins won": coins(figure(it.coins_won)),
      "Staked pots won": coins(figure(it.stakes_won)),
      "Shared first place": figure(it.draws),
      "Last Gothi standing": figure(it.dominations),
      "Longhouses captured": figure(it.captures),
      Vanquished: figure(it.vanquished),
      "Seats taken up": figure(it.substitutions),
      "Seats abandoned": figure(it.left),
      "Turns with a sheet": `${figure(it.sheets)} of ${figure(it.turns)}`,
      "Private games": figure(it.private_games),
    }).map(([label, value]) => html`<li><span>${label}</span> <strong>${value}</strong></li>`)}
  </ul>`;

/** @param {Schema<"GameResult">[]} results */
const resultsTable = (results) =>
  html`<table class="roll results">
    <thead>
      <tr>
        <th>Game</th>
        <th>Result</th>
        <th class="number">Rating</th>
      </tr>
    </thead>
    <tbody>
      ${results.map(
        (it) =>
          html`<tr key=${it.game}>
            <td>
              <a href="/games/${it.game}">${title(it.kind)} ${title(it.format)}</a>
              <small>${day(it.ended_at)} · ${it.gothi}</small>
            </td>
            <td>
              <strong class=${it.place === 1 ? "first" : ""}>${placeWords(it)}</strong>
              ${payoutWords(it)}
              <small>${fateWords(it)}</small>
            </td>
            <td class="number">${ratingCell(it)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Schema<"GameResult">} result */
function placeWords({ place, tied, left, cancelled }) {
  if (place === null) return cancelled ? "Cancelled" : left ? "Left" : "Void";
  if (place === 1) return tied ? "Shared 1st" : "Won";
  return tied ? `Shared ${nth(place)}` : nth(place);
}

/** @param {Schema<"GameResult">} result */
function payoutWords({ kind, payout, minted }) {
  if (!Number(payout)) return "";
  const real = Number(minted) > 0 || kind === "staked";
  return `· ${real ? coins(figure(payout)) : `${figure(payout)} of 7`}`;
}

/** @param {Schema<"GameResult">} result */
function fateWords({ ending, turns, vanquished_in, substitute }) {
  const fate = vanquished_in
    ? `Fell in turn ${vanquished_in}`
    : `${title(ending)} in turn ${turns}`;
  return substitute ? `${fate}, as a substitute` : fate;
}

/** @param {Schema<"GameResult">} result */
function ratingCell({ rating, rating_change: change }) {
  if (rating === null || change === null) return html`<small>unrated</small>`;
  return html`${figure(rating)}
    <small class=${change < 0 ? "fall" : "rise"}
      >${change < 0 ? "−" : "+"}${Math.abs(change)}</small
    >`;
}
