import { missingPage } from "../hall/frame.js";
import { BOOKS, bookPage } from "./books.js";
import { profilePage } from "./profile.js";

/** @param {string[]} words @returns {Page} */
export function pageAt([section, name, ...rest]) {
  if (rest.length) return missingPage();
  if (section === "players" && name)
    return /^([0-9a-f]{24}|me)$/.test(name) ? profilePage(name) : missingPage();
  return !name || Object.hasOwn(BOOKS, name) ? bookPage(name ?? "rating") : missingPage();
}
