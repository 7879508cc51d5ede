import { missingPage } from "../hall/frame.js";
import { confirmPage, unsubscribePage } from "./links.js";
import { listPage } from "./list.js";
import { settingsPage } from "./settings.js";

const PAGES = new Map([
  ["", listPage],
  ["confirm", confirmPage],
  ["settings", settingsPage],
  ["unsubscribe", unsubscribePage],
]);

/** @param {string[]} words @returns {Page} */
export const pageAt = (words) => (PAGES.get(words.slice(1).join("/")) ?? missingPage)();
