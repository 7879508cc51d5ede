// The tournaments that there are.
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { Listing, forPlayers, tabs } from "../hall/parts.js";
import { counted } from "../words.js";
import { lengthWords, nameOf, playWords, stageWords, stakeWords } from "./words.js";

/** By address: a tab, the API's list, and what is said if it is empty. @type {Record<string, string[]>} */
export const LISTS = {
  "": ["Open", "/tournaments", "No tournament is taking entries. Why not hold one?"],
  running: ["Running", "/tournaments?status=running", "No tournament is being played just now."],
  finished: ["Finished", "/tournaments?status=finished", "No tournament has finished yet."],
  mine: ["Mine", "/players/me/tournaments", "You have neither entered nor held a tournament."],
};

/** @param {Schema<"Tournament">} it */
const item = (it) =>
  html`<li key=${it.id}>
    <a href="/tournaments/${it.id}">
      <strong><bdi>${nameOf(it)}</bdi></strong>
      ${!it.open && html` <span class="badge">by invitation</span>`}
      ${it.open_names && html` <span class="badge">open names</span>`}
      <small
        >${[counted(it.entrants, "entrant"), lengthWords(it), playWords(it), stakeWords(it)].join(" · ")}</small
      >
      <small>${stageWords(it)}</small>
    </a>
  </li>`;

/** @param {string} name @returns {Page} */
export function listPage(name) {
  const [label, path, ifEmpty] = LISTS[name];
  /** @type {Listing<Schema<"Tournament">>} */
  const found = new Listing(path);
  const links = Object.entries(LISTS).map(([it, [tab]]) => [`/tournaments${it && `/${it}`}`, tab]);
  const list = () =>
    found.show(
      (items) =>
        html`<ul class="listing tournaments" aria-label="Tournaments">
          ${items.map(item)}
        </ul>`,
      ifEmpty,
    );
  const view = () =>
    frame(
      "Tournaments",
      html`<p>
          Rounds of seven-seat tables, for prizes and trophies.
          <a href="/tournaments/new">Hold a tournament</a>
        </p>
        ${tabs("Lists", Object.fromEntries(links))}${name === "mine" ? forPlayers(list) : list()}`,
    );
  return { title: () => `${label} · Tournaments · Gothi`, view };
}
