import { missingPage } from "../hall/frame.js";
import { actsPage } from "./acts.js";
import { deskPage } from "./desk.js";
import { filePage } from "./file.js";
import { penaltiesPage } from "./penalties.js";

/** @param {string[]} words @returns {Page} */
export function pageAt([, page, id]) {
  if (page === "players" && id) return filePage(id);
  if (page === "penalties") return penaltiesPage();
  if (page === "acts") return actsPage();
  return page ? missingPage() : deskPage();
}
