import { missingPage } from "../hall/frame.js";
import { bringPage } from "./bring.js";
import { casePage } from "./case.js";
import { courtPage, decidedPage, deskPage } from "./court.js";

/** @type {Record<string, () => Page>} */
const PAGES = { "": courtPage, new: bringPage, decided: decidedPage, desk: deskPage };

/** @param {string[]} words @returns {Page} */
export function pageAt(words) {
  const below = words.slice(1).join("/");
  if (Object.hasOwn(PAGES, below)) return PAGES[below]();
  return /^[0-9a-f]{24}$/.test(below) ? casePage(below) : missingPage();
}
