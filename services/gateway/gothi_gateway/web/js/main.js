import { html, mount } from "./dom.js";
import { accountPage } from "./hall/account.js";
import { frontPage } from "./hall/front.js";
import { gamesPage } from "./hall/games.js";
import { newTablePage } from "./hall/new-table.js";
import { rulesPage } from "./hall/rules.js";
import { watchPage } from "./hall/watch.js";
import { noticesView } from "./notices.js";
import { page, route } from "./router.js";
import { meetPlayer } from "./session.js";
import { tablePage } from "./table/page.js";

/** The gateway serves the client at these addresses too. @type {Record<string, () => Page>} */
const PAGES = {
  "/account": accountPage,
  "/games": gamesPage,
  "/rules": rulesPage,
  "/tables/new": newTablePage,
  "/watch": watchPage,
};

route((path) => {
  const game = path.match(/^\/games\/([^/]+)$/)?.[1];
  return game ? tablePage(game) : (PAGES[path] ?? frontPage)();
});
mount(() => {
  document.title = page.title();
  return html`<div key=${location.pathname} class="page">${page.view()}</div>
    ${noticesView()}`;
});
meetPlayer();
