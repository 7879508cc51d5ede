// The whole story of a finished game, from its log.
import { request } from "../api.js";

/**
 * @typedef {object} Truth
 * @property {Api.Outcome[]} outcomes by turn, from the first
 * @property {(Api.Message & {author: string, readers: string[]})[]} lines a withheld one has no text
 * @property {Record<string, {from: number, bot: boolean}[]>} holders who played each Gothi, from which turn
 */

/** @param {string} game its path in the API @returns {Promise<Truth>} */
export async function readTruth(game) {
  const log = await (await request(`${game}/log`, { signal: null })).text();
  /** @type {Truth} */
  const truth = { outcomes: [], lines: [], holders: {} };
  for (const line of log.split("\n").filter(Boolean)) {
    const { type, time, data } = JSON.parse(line);
    switch (type.replace(/\.v\d+$/, "")) {
      case "gothi.game.started":
        for (const name in data.seats)
          truth.holders[name] = [{ from: 1, bot: data.seats[name].bot }];
        break;
      case "gothi.seat.reassigned":
        truth.holders[data.gothi].push({ from: truth.outcomes.length + 1, bot: data.occupant.bot });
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
