import { missingPage } from "../hall/frame.js";
import { accountPage } from "./account.js";

/** @param {string[]} words @returns {Page} */
export function pageAt(words) {
  return words[1] ? missingPage() : accountPage();
}
