// The whole story of a finished game, from its log.
import { request } from "../api.js";

/**
 * @typedef {object} Truth
 * @property {Api.Outcome[]} outcomes by turn, from the first
 * @property {(Api.Message & {author: string, readers: string[]})[]} lines a withheld one has no text
 * @property {string[]} bots
 */

/** @param {string} game its path in the API @returns {Promise<Truth>} */
export async function readTruth(game) {
  const log = await (await request(`${game}/log`, { signal: null })).text();
  /** @type {Truth} */
  const truth = { outcomes: [], lines: [], bots: [] };
  for (const line of log.split("\n").filter(Boolean)) {
    const { type, time, data } = JSON.parse(line);
    switch (type.replace(/\.v\d+$/, "")) {
      case "gothi.game.started":
        truth.bots = Object.keys(data.seats).filter((name) => data.seats[name].bot);
        break;
      case "gothi.message.sent":
        truth.lines.push({ ...data, sent_at: time });
        break;
      case "gothi.turn.reconciled":
        truth.outcomes.push(data.outcome);
    }
  }
  return truth;
}
