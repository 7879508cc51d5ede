import { missingPage } from "../hall/frame.js";

/** @param {string[]} _words @returns {Page} */
export function pageAt(_words) {
  return missingPage();
}
