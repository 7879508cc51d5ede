// How a tournament is told of.
import { coins, counted, dated, paceWords, turnWords } from "../words.js";

/** @typedef {Schema<"Tournament">} Tournament */

/** @type {Record<string, string>} */
const CALLED_OFF = {
  choice: "Its director called it off.",
  too_few: "It had fewer than seven entrants at its start.",
  expired: "Its director never started it.",
  no_result: "It came to no result.",
  moderator: "A moderator called it off.",
};

/** @type {Record<string, string>} */
export const OUT = { choice: "withdrew", absent: "out for absence", ineligible: "removed" };

/** @param {Tournament} it */
export const nameOf = (it) => it.name ?? "A tournament";

/** @param {Tournament} it @param {number} number */
export const roundName = (it, number) => (number > it.rounds ? "The final" : `Round ${number}`);

/** @param {Tournament} it */
export const lengthWords = (it) =>
  `${counted(it.rounds, "round")}${it.final ? " and a final" : ""}`;

/** @param {Tournament} it */
export const playWords = ({ terms }) =>
  terms.format === "custom"
    ? turnWords(terms.phases)
    : paceWords({ format: terms.format, hour: terms.hour ?? null });

/** @param {Tournament} it */
export const stakeWords = (it) => (it.stake ? `${coins(String(it.stake))} to enter` : "free");

/** @param {Tournament} it */
export function stageWords(it) {
  if (it.status === "cancelled") {
    const why = CALLED_OFF[it.cancelled_because ?? ""] ?? "It was called off.";
    return `${why}${it.stake ? " Every stake goes back." : ""}`;
  }
  if (it.ended_at) return `Ended ${dated(it.ended_at)}.`;
  if (it.next_round_at)
    return `${roundName(it, it.round + 1)} is drawn ${dated(it.next_round_at)}.`;
  if (it.round) return `${roundName(it, it.round)} is being played.`;
  return it.starts_at ? `Starts ${dated(it.starts_at)}.` : "Starts when its director says.";
}
