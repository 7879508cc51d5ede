// The address bar decides the page.
import { html, redraw } from "./dom.js";

/** @type {(path: string) => Page} */
let open;
/** @type {Page} */
export let page;

/** @param {(path: string) => Page} pageAt */
export function route(pageAt) {
  open = pageAt;
  page = open(location.pathname);
  addEventListener("popstate", turnPage);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const plain = !(event.button || event.metaKey || event.ctrlKey || event.shiftKey);
    if (!link || !plain || link.origin !== location.origin || link.target) return;
    if (link.pathname.startsWith("/api/") || link.pathname.includes(".")) return;
    event.preventDefault();
    go(link.href);
  });
}

/** @param {string} address @param {{replace?: boolean}} [how] */
export function go(address, { replace } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  turnPage();
}

/**
 * A page whose code is fetched when it is first visited.
 * @param {Section} section
 * @param {string[]} words
 * @returns {Page}
 */
export function deferred(section, words) {
  /** @type {Page | undefined} */
  let loaded;
  let [closed, failed] = [false, false];
  section().then(
    ({ pageAt }) => {
      if (closed) return;
      loaded = pageAt(words);
      redraw(() => document.querySelector("main")?.focus({ preventScroll: true }));
    },
    () => {
      failed = true;
      redraw();
    },
  );
  const trouble = html`<main class="hall-page">
    <p class="warning" role="alert">This page did not come. Check your connection, and reload.</p>
  </main>`;
  return {
    title: () => loaded?.title() ?? "Gothi",
    view: () => loaded?.view() ?? (failed && trouble),
    close() {
      closed = true;
      loaded?.close?.();
    },
  };
}

function turnPage() {
  page.close?.();
  page = open(location.pathname);
  redraw(() => {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  });
}
