// The address bar decides the page.
import { redraw } from "./dom.js";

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

function turnPage() {
  page.close?.();
  page = open(location.pathname);
  redraw(() => {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  });
}
