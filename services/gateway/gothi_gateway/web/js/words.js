// The game's terms as a player reads them.
import { peaceBurns } from "./coins/bloodless.js";

/**
 * `sue_for_peace` is "Sue For Peace". It also serves for values newer than this client.
 * @param {string} term
 */
export const title = (term) =>
  term.replace(/(^|_)(.)/g, (_, gap, letter) => (gap && " ") + letter.toUpperCase());

const conjunction = new Intl.ListFormat("en-GB");

/** @param {readonly string[]} names */
export const listed = (names) => conjunction.format(names);

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {Record<string, string>} */
export const FORMATS = {
  blitz: "Four minutes a turn, or less when all are ready.",
  immersion: "An hour a turn.",
  serial: "One turn a day.",
};

/** @type {Record<string, string>} */
export const ENDINGS = {
  peace: "Peace is made",
  domination: "One Gothi rules",
  winter: "Winter comes",
  void: "The game falls void",
};

/** An hour of UTC in the reader's own time zone, as it is today. @param {number} hour */
export const localHour = (hour) =>
  new Date(new Date().setUTCHours(hour, 0)).toLocaleTimeString([], { timeStyle: "short" });

/** @param {{format: string, hour: number | null}} terms */
export const paceWords = ({ format, hour }) =>
  format === "custom"
    ? "Its own pace"
    : hour === null
      ? title(format)
      : `${title(format)} at ${localHour(hour)}`;

/** Rounded down, so that nobody counts on time that he has not got. @param {number} seconds */
export function lasting(seconds) {
  const hours = Math.floor(seconds / 3600);
  if (hours < 2) return counted(Math.max(1, Math.floor(seconds / 60)), "minute");
  return hours < 48 || hours % 24 ? counted(hours, "hour") : counted(hours / 24, "day");
}

/** @param {Api.Game["phases"]} phases */
export const turnWords = (phases) =>
  `${lasting(Object.values(phases).reduce((sum, it) => sum + it))} a turn`;

/** Rounded down, so that 100% means that nothing was missed. @param {number | string} share */
export const percent = (share) =>
  `${(Math.floor(Number(share) * 1000 + 1e-9) / 10).toLocaleString()}%`;

/** @param {Api.KinsmenOrder} order */
export function kinsmenWords(order) {
  if (order.order !== "support") return `${title(order.order)} ${order.longhouse}`;
  const deed = order.action === "assault" ? "assault on" : "defense of";
  return `Support ${order.company}’s ${deed} ${order.longhouse}`;
}

/** @param {Record<string, string>} allocation */
export const termsWords = (allocation) =>
  Object.entries(allocation)
    .filter(([, amount]) => Number(amount) > 0)
    .map(([name, amount]) => `${name} ${Number(amount)}`)
    .join(", ");

/** @param {Api.SkaldOrder} skald */
export function skaldWords(skald) {
  const name = title(skald.order);
  switch (skald.order) {
    case "sue_for_peace":
      return `${name}: ${termsWords(skald.allocation)}`;
    case "enjoin":
      return `${name} the assault of ${listed([skald.leader, ...(skald.supporters ?? [])])} on ${skald.longhouse}`;
    case "tap":
      return `${name} ${listed(skald.between)}, as ${title(skald.relationship)}`;
    case "stretch":
      return `${name}: ${skald.action} at ${skald.longhouse}`;
  }
  if ("between" in skald) return `${name} the Comm of ${listed(skald.between)}`;
  if ("gothi" in skald) return `${name} ${skald.gothi}`;
  return "longhouse" in skald ? `${name} ${skald.longhouse}` : name;
}

/** @param {string} longhouse @param {Api.Battle} battle */
export function battleWords(longhouse, battle) {
  /** @type {Record<string, string>} */
  const results = {
    held: "held",
    compromised: "was breached",
    captured: `was captured by ${battle.captor}`,
    vacated: "fell, and stands vacant",
  };
  const result = results[battle.result] ?? battle.result;
  return `The Longhouse ${longhouse} ${result}: ${battle.attack} against ${battle.defense}.`;
}

/**
 * A moment in the reader's own time zone, with the day unless it is today.
 * @param {string} instant
 */
export function localTime(instant) {
  const moment = new Date(instant);
  const today = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString([], {
    weekday: today ? undefined : "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * The same with its date, for what may be long ago or far ahead.
 * @param {string} instant
 */
export const dated = (instant) =>
  new Date(instant).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {string} amount */
export const coins = (amount) => `${amount} GTH`;

/** @param {number} ms */
export function timeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * What the viewer won. Only the queue's games and staked ones pay real coins.
 * @param {Api.Game} game
 */
export function shareWords(game) {
  const { ending, you, pot, kind } = game;
  const won = Number(ending?.payout[you?.gothi ?? ""] ?? 0);
  if (!won) return "You won nothing.";
  const burned = ending?.kind === "peace" && peaceBurns(game);
  if (burned !== false) return burned ? "Nobody was vanquished, so the coins are burned." : "";
  if (kind === "standard" || kind === "staked") return `You win ${won} GothiCoin.`;
  return won === Number(pot)
    ? "You win the whole pot."
    : `You win ${won} of the pot’s ${Number(pot)} parts.`;
}
