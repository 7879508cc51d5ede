import { missingPage } from "../hall/frame.js";
import { boardPage, boardsPage, searchPage } from "./boards.js";
import { reportsPage } from "./reports.js";
import { threadPage } from "./thread.js";

/** @param {string[]} words @returns {Page} */
export function pageAt([, page, id]) {
  if (page === "boards" && id) return boardPage(decodeURIComponent(id));
  if (page === "threads" && id) return threadPage(id);
  if (page === "search") return searchPage();
  if (page === "desk") return reportsPage();
  return page ? missingPage() : boardsPage();
}
