// The table: the board, and beside or beneath it one panel at a time.
import { html } from "../dom.js";
import { commsPanel } from "./comms.js";
import { guideView } from "./guide.js";
import { intelPanel } from "./intel.js";
import { reportLink } from "./marks.js";
import { ordersPanel } from "./orders.js";
import { skaldPanel } from "./skald.js";
import { stageView } from "./stage.js";
import { phaseBar, readyBar } from "./status.js";
import { tabBar, tabPanel } from "./tabs.js";
import { timesPanel } from "./times.js";
import { truthPanel } from "./truth.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<import("./table.js").Tab, (table: Table) => View>} */
const PANELS = {
  orders: ordersPanel,
  skald: skaldPanel,
  comms: commsPanel,
  intel: intelPanel,
  times: timesPanel,
  truth: truthPanel,
};

/** @param {Table} table */
export function tableView(table) {
  const { tab, game } = table;
  // Before the tabs are drawn, since showing a Comm marks it read.
  const panel = PANELS[tab](table);
  const unread = { comms: game.chat.unreadInAll, intel: game.intel.length - table.intelSeen };
  return html`<div class="table on-${tab}">
    ${phaseBar(table)}
    <main tabindex="-1">
      ${guideView(table)}
      <div class="field">
        ${stageView(table)}
        ${tabPanel(tab, html`${panel} ${tab === "orders" && html`<p class="quiet">${reportLink(table.game)}</p>`}`)}
      </div>
      ${tabBar(table.tabs, tab, (it) => table.show(it), unread)} ${readyBar(table)}
    </main>
  </div>`;
}
