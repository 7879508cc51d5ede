import { missingPage } from "../hall/frame.js";
import { boardPage, boardsPage, searchPage } from "./boards.js";
import { reportsPage } from "./reports.js";
import { threadPage } from "./thread.js";

/** A mangled address names no board, and the server says so. @param {string} word */
function decoded(word) {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

/** @param {string[]} words @returns {Page} */
export function pageAt([, page, id]) {
  if (page === "boards" && id) return boardPage(decoded(id));
  if (page === "threads" && id) return threadPage(id);
  if (page === "search") return searchPage();
  if (page === "desk") return reportsPage();
  return page ? missingPage() : boardsPage();
}
