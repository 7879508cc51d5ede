// One tournament: its standings and terms, or the tables of a round.
import { get } from "../api.js";
import { html, redraw } from "../dom.js";
import { frame } from "../hall/frame.js";
import { named, tabs, tallies } from "../hall/parts.js";
import { Later } from "../later.js";
import { announce } from "../notices.js";
import { coins, counted, dated, lasting, listed } from "../words.js";
import { entryDesk } from "./entry.js";
import { roundOf } from "./round.js";
import { standingsOf } from "./standings.js";
import { nth } from "../records/words.js";
import { lengthWords, nameOf, playWords, roundName, stageWords } from "./words.js";

/** @typedef {Schema<"Tournament">} Tournament */

const POLL_MS = 4000;

/** What the standings change with. @param {Tournament} it */
const stageOf = (it) =>
  [it.status, it.round, it.next_round_at, it.entrants, it.you?.standing.out, !it.you].join();

/**
 * @param {string} id
 * @param {number | null} round null for the standings, and 0 for whichever round is the latest
 * @returns {Page}
 */
export function tournamentPage(id, round) {
  const path = `/tournaments/${id}`;
  /** @type {Later<Tournament>} */
  const loaded = new Later(() => get(path));
  const standings = standingsOf(id);
  /** @type {Record<number, ReturnType<typeof roundOf>>} */
  const rounds = {};
  const shownRound = () => round || (loaded.value?.round ?? 0);

  async function refresh() {
    const [it, fresh] = [loaded.value, await get(path)];
    if (!it) return;
    const moved = stageOf(it) !== stageOf(fresh);
    if (fresh.you?.game && fresh.you.game !== it.you?.game) announce("Your table is ready.");
    Object.assign(it, fresh);
    await (round === null ? moved && standings.refresh() : rounds[shownRound()]?.refresh(moved));
    redraw();
  }

  const polling = setInterval(() => {
    const live = ["open", "running"].includes(loaded.value?.status ?? "");
    if (live && !document.hidden) refresh().catch(() => {}); // the next look may fare better
  }, POLL_MS);
  const desk = entryDesk(id, refresh);

  /** @param {Tournament} it */
  function part(it) {
    if (round === null) return html`${standings.view(it)}${termsView(it)}`;
    const number = shownRound();
    if (!number || number > it.round) return html`<p class="quiet">No tables are drawn yet.</p>`;
    return (rounds[number] ??= roundOf(id, number)).view(it);
  }

  /** @param {Tournament} it */
  function body(it) {
    const numbers = Array.from({ length: it.round }, (_, n) => n + 1);
    const links = {
      [path]: it.status === "open" ? "Entrants" : "Standings",
      ...(it.status === "running" && { [`${path}/watch`]: "Watch live" }),
      ...Object.fromEntries(numbers.map((n) => [`${path}/rounds/${n}`, roundName(it, n)])),
    };
    return html`<p class="lede">${stageWords(it)}</p>
      ${round === null && overview(it)} ${desk(it, round !== null)}
      ${it.round > 0 ? tabs("Standings and rounds", links) : round === null && html`<h2>Entrants</h2>`}
      ${part(it)}`;
  }

  const name = () => (loaded.value ? nameOf(loaded.value) : "Tournament");
  return {
    title: () => `${name()} · Gothi`,
    view: () => frame(html`<bdi>${name()}</bdi>`, loaded.show(body)),
    close: () => clearInterval(polling),
  };
}

/** @param {Tournament} it */
const overview = (it) =>
  html`${it.description && html`<p class="tournament-text" dir="auto">${it.description}</p>`}
  ${tallies({
    [it.entrants === 1 ? "entrant" : "entrants"]: it.entrants,
    [it.final ? "rounds, and a final" : it.rounds === 1 ? "round" : "rounds"]: it.rounds,
    ...(it.stake && it.status !== "cancelled" && { "GTH in the pot": it.pot }),
  })}`;

/** @param {Tournament} it */
function termsView(it) {
  const shares = listed(it.shares.map((share, n) => `${share}% to ${nth(n + 1)}`));
  const rests = it.break_seconds > 0 && (it.rounds > 1 || it.final);
  const rest = rests ? `, with breaks of ${lasting(it.break_seconds)}` : "";
  const trophies = "The first three, if they score more than a point a round.";
  /** @type {Record<string, View>} */
  const terms = {
    Director: named(it.director),
    Games: `${playWords(it)}. ${lengthWords(it)}${rest}.`,
    Entry: `${it.open ? "Open to all" : "By invitation"}, ${it.stake ? `for ${coins(String(it.stake))}` : "free"}. From 7 to ${counted(it.max_entrants, "entrant")}${it.status === "open" ? `, by ${dated(it.closes_at)}` : ""}.`,
    Names: it.open_names
      ? "Open: everyone sees who plays which Gothi."
      : "Who sits where is secret until a round is over.",
    Points: `Your share of a game’s pot of 7. Those left over when the tables are full take turns at a bye, which scores 1.${it.final ? " The final ranks the best seven." : ""}`,
    ...(it.stake && { Prizes: `${shares}. Those who tie split their places’ prizes.` }),
    Trophies:
      it.trophies === false
        ? "None: too few entrants could sit in a game that mints coins."
        : `${trophies}${it.trophies ? "" : " There are none unless enough entrants could sit in a game that mints coins."}`,
  };
  return html`<h2>Terms</h2>
    <dl>
      ${Object.entries(terms).map(
        ([term, words]) =>
          html`<dt>${term}</dt>
            <dd>${words}</dd>`,
      )}
    </dl>`;
}
