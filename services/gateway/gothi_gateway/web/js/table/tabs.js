// The row of tabs that chooses the panel, and the panel.
import { focusOn, html } from "../dom.js";
import { title } from "../words.js";
import { unreadMark } from "./marks.js";

const BUBBLE = "M4 5h16v11H11l-5 4v-4H4z";

const ICONS = {
  orders: "M5 21 16 6M13 4c5-1 8 2 8 6-3-1-4 0-5 2l-4-4z",
  skald: "M6 3c-3 6 2 7 0 12a6 6 0 0 0 12 0c-2-5 3-6 0-12M6 7h12M10 7v13M14 7v13",
  comms: BUBBLE,
  talk: BUBBLE,
  intel: "M2 12q10-13 20 0-10 13-20 0M12 9a3 3 0 1 0 .1 0",
  times: "M4 4h16v16H4zM7 8h10M7 12h4M7 16h4M14 12h3v4h-3z",
  truth: "M8 5a4 4 0 1 0 .1 0M11 12l9 9M16 17l3-3M19 20l2-2",
  position: "M4 20v-8L14 3M20 20v-8L10 3M4 20h16M10 20v-5h4v5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  result: "M4 4l14 14M20 4 6 18M15 20l5-5M4 15l5 5",
};

/**
 * @template {keyof typeof ICONS} Tab
 * @param {readonly Tab[]} tabs
 * @param {Tab} shown
 * @param {(tab: Tab) => void} show
 * @param {Record<string, number>} [unread]
 */
export function tabBar(tabs, shown, show, unread = {}) {
  /** @param {KeyboardEvent} event */
  const step = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = tabs[(tabs.indexOf(shown) + by + tabs.length) % tabs.length];
    event.preventDefault();
    show(next);
    focusOn(`tab-${next}`);
  };
  return html`<div class="tabs" role="tablist" aria-label="Panels" onKeyDown=${step}>
    ${tabs.map(
      (tab) =>
        html`<button
          key=${tab}
          id="tab-${tab}"
          role="tab"
          aria-controls="panel"
          aria-selected=${tab === shown}
          tabindex=${tab === shown ? 0 : -1}
          onClick=${() => show(tab)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[tab]} /></svg>
          ${title(tab)}${unreadMark(unread[tab])}
        </button>`,
    )}
  </div>`;
}

/**
 * @param {string} tab
 * @param {unknown} content
 * @param {string} [key] With another key it is made anew.
 */
export const tabPanel = (tab, content, key = tab) =>
  html`<section
    class="panel"
    id="panel"
    key=${key}
    role="tabpanel"
    tabindex="0"
    aria-labelledby="tab-${tab}"
  >
    ${content}
  </section>`;

/** For when another panel is shown. */
export function toTop() {
  for (const it of document.querySelectorAll(".field, .panel")) it.scrollTop = 0;
}
