// The table: the board, and beside or beneath it one panel at a time.
import { focusOn, html } from "../dom.js";
import { commsPanel } from "./comms.js";
import { guideView } from "./guide.js";
import { intelPanel } from "./intel.js";
import { reportLink, unreadMark } from "./marks.js";
import { ordersPanel } from "./orders.js";
import { skaldPanel } from "./skald.js";
import { stageView } from "./stage.js";
import { phaseBar, readyBar } from "./status.js";
import { timesPanel } from "./times.js";
import { truthPanel } from "./truth.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @type {Record<import("./table.js").Tab, {label: string, icon: string, panel: (table: Table) => View}>}
 */
const TABS = {
  orders: {
    label: "Orders",
    icon: "M5 21 16 6M13 4c5-1 8 2 8 6-3-1-4 0-5 2l-4-4z",
    panel: ordersPanel,
  },
  skald: {
    label: "Skald",
    icon: "M6 3c-3 6 2 7 0 12a6 6 0 0 0 12 0c-2-5 3-6 0-12M6 7h12M10 7v13M14 7v13",
    panel: skaldPanel,
  },
  comms: { label: "Comms", icon: "M4 5h16v11H11l-5 4v-4H4z", panel: commsPanel },
  intel: {
    label: "Intel",
    icon: "M2 12q10-13 20 0-10 13-20 0M12 9a3 3 0 1 0 .1 0",
    panel: intelPanel,
  },
  times: {
    label: "Times",
    icon: "M4 4h16v16H4zM7 8h10M7 12h4M7 16h4M14 12h3v4h-3z",
    panel: timesPanel,
  },
  truth: {
    label: "Truth",
    icon: "M8 5a4 4 0 1 0 .1 0M11 12l9 9M16 17l3-3M19 20l2-2",
    panel: truthPanel,
  },
};

/** @param {Table} table */
export function tableView(table) {
  const { tab } = table;
  // Before the tabs are drawn, since showing a Comm marks it read.
  const panel = TABS[tab].panel(table);
  return html`<div class="table on-${tab}">
    ${phaseBar(table)}
    <main tabindex="-1">
      ${guideView(table)}
      <div class="field">
        ${stageView(table)}
        <section
          class="panel"
          id="panel"
          key=${tab}
          role="tabpanel"
          tabindex="0"
          aria-labelledby="tab-${tab}"
        >
          ${panel} ${tab === "orders" && html`<p class="quiet">${reportLink(table.game)}</p>`}
        </section>
      </div>
      ${tabBar(table)} ${readyBar(table)}
    </main>
  </div>`;
}

/** @param {Table} table */
function tabBar(table) {
  const { tabs, game } = table;
  /** @type {Record<string, number>} */
  const unread = { comms: game.chat.unreadInAll, intel: game.intel.length - table.intelSeen };
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    table.show(tabs[(tabs.indexOf(table.tab) + by + tabs.length) % tabs.length]);
    focusOn(`tab-${table.tab}`);
  };
  return html`<div class="tabs" role="tablist" aria-label="Panels" onKeyDown=${step}>
    ${tabs.map(
      (tab) =>
        html`<button
          key=${tab}
          id="tab-${tab}"
          role="tab"
          aria-controls="panel"
          aria-selected=${tab === table.tab}
          tabindex=${tab === table.tab ? 0 : -1}
          onClick=${() => table.show(tab)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${TABS[tab].icon} /></svg>
          ${TABS[tab].label}${unreadMark(unread[tab])}
        </button>`,
    )}
  </div>`;
}
