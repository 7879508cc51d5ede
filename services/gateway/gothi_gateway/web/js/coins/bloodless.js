// A server can have a peace with nobody vanquished mint nothing.
import { get } from "../api.js";
import { laterEach } from "../later.js";

/** @type {(game: string) => import("../later.js").Later<Schema<"GameCoins">>} */
const termsOf = laterEach((game) => get(`/games/${game}/coins`));

/**
 * Whether a peace among those who live now burns the pot. Undefined until the server has said.
 * @param {Pick<Api.Game, "id" | "kind" | "longhouses">} game
 */
export function peaceBurns({ id, kind, longhouses }) {
  const holders = new Set(Object.values(longhouses).map((it) => it.owner));
  if (kind !== "standard" || Object.keys(longhouses).some((it) => !holders.has(it))) return false;
  return termsOf(id).value?.burns_bloodless_peace;
}
