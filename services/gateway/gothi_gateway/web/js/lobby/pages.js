// The lobby: every way into a game with strangers.
import { html, redraw } from "../dom.js";
import { frame, missingPage } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { player, refreshPlayer } from "../session.js";
import { coins, counted, paceWords, percent, turnWords } from "../words.js";
import { queuesSection } from "./queues.js";
import { vacanciesSection } from "./vacancies.js";

const POLL_MS = 3000;
const ROWS_A_PAGE = 25;

/** @param {string[]} words @returns {Page} */
export function pageAt(words) {
  if (words.length > 1) return missingPage();
  const [queues, vacancies] = [queuesSection(), vacanciesSection()];
  /** @type {Listing<Schema<"LobbyTable">>} */
  const tables = new Listing("/lobby/tables");
  /** Once he has asked for more, the list stands still for him. */
  let longer = false;
  const polling = setInterval(() => {
    if (document.hidden) return;
    Promise.allSettled([queues.refresh(), vacancies.refresh(), longer || tables.refresh()]).then(
      () => redraw(),
    );
  }, POLL_MS);
  if (player) refreshPlayer().catch(() => {});

  /** @param {Schema<"LobbyTable">[]} items */
  function tablesView(items) {
    longer = items.length > ROWS_A_PAGE;
    return html`<ul class="listing" aria-label="Open tables">
      ${items.map(tableRow)}
    </ul>`;
  }

  const view = () =>
    frame(
      "The lobby",
      html`${queues.view()}
        <h2>Open tables</h2>
        ${tables.show(tablesView, "No open table is waiting for players just now.")}
        <p><a class="button" href="/tables/new?open">Make a table</a></p>
        ${vacancies()}`,
    );
  return { title: () => "The lobby · Gothi", view, close: () => clearInterval(polling) };
}

/** @param {Schema<"LobbyTable">} table */
function tableRow(table) {
  const facts = [
    `${table.seats_taken} of 7 seats taken`,
    table.bots > 0 && counted(table.bots, "bot"),
    table.format === "custom" && turnWords(table.phases),
    table.min_reliability > 0 && `reliability of ${percent(table.min_reliability)} or more`,
  ];
  return html`<li key=${table.id}>
    <a href="/games/${table.id}"
      ><strong
        >${paceWords(table)} · ${table.stake ? `stake ${coins(table.stake)}` : "no stake"}</strong
      ><small>${facts.filter(Boolean).join(" · ")}</small></a
    >
    ${player?.games.some((it) => it.id === table.id) && html`<span class="badge">you sit here</span>`}
  </li>`;
}
