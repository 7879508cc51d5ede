import { signingPrompt } from "./coins/spending.js";
import { html, mount } from "./dom.js";
import { frontPage } from "./hall/front.js";
import { gamesPage } from "./hall/games.js";
import { newTablePage } from "./hall/new-table.js";
import { rulesPage } from "./hall/rules.js";
import { watchPage } from "./hall/watch.js";
import { openCall, rollCallPrompt } from "./lobby/roll-call.js";
import { noticesView } from "./notices.js";
import { deferred, page, route } from "./router.js";
import { meetPlayer } from "./session.js";
import { tablePage } from "./table/page.js";

/** The gateway serves the client at these addresses too. @type {Record<string, () => Page>} */
const PAGES = {
  "/games": gamesPage,
  "/rules": rulesPage,
  "/tables/new": newTablePage,
  "/watch": watchPage,
};

/** The Althing's sections, by the first word of their addresses. @type {Record<string, Section>} */
const SECTIONS = {
  account: () => import("./account/pages.js"),
  cases: () => import("./juries/pages.js"),
  desk: () => import("./desk/pages.js"),
  forums: () => import("./forums/pages.js"),
  lobby: () => import("./lobby/pages.js"),
  notifications: () => import("./notifications/pages.js"),
  players: () => import("./records/pages.js"),
  records: () => import("./records/pages.js"),
  sandbox: () => import("./sandbox/pages.js"),
  supply: () => import("./coins/pages.js"),
  tournaments: () => import("./tournaments/pages.js"),
  wallet: () => import("./coins/pages.js"),
};

route((path) => {
  const words = path.split("/").filter(Boolean);
  if (Object.hasOwn(SECTIONS, words[0])) return deferred(SECTIONS[words[0]], words);
  const game = path.match(/^\/games\/([^/]+)$/)?.[1];
  return game ? tablePage(game) : (PAGES[path] ?? frontPage)();
});
mount(() => {
  document.title = `${openCall() ? "Roll call! " : ""}${page.title()}`;
  return html`${rollCallPrompt()}
    <div key=${location.pathname} class="page">${page.view()}</div>
    ${signingPrompt()}${noticesView()}`;
});
meetPlayer();
