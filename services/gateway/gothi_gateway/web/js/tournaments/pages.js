import { missingPage } from "../hall/frame.js";
import { LISTS, listPage } from "./list.js";
import { newTournamentPage } from "./new.js";
import { tournamentPage } from "./tournament.js";

/** @param {string[]} words @returns {Page} */
export function pageAt([, name = "", part, round, ...rest]) {
  if (!part && name === "new") return newTournamentPage();
  if (!part && Object.hasOwn(LISTS, name)) return listPage(name);
  if (rest.length || !/^[0-9a-f]{24}$/.test(name)) return missingPage();
  if (!part) return tournamentPage(name, null);
  if (part === "watch" && !round) return tournamentPage(name, 0);
  const isRound = part === "rounds" && /^[1-9][0-9]{0,2}$/.test(round ?? "");
  return isRound ? tournamentPage(name, Number(round)) : missingPage();
}
