// The court's terms as a player reads them.
import { get } from "../api.js";
import { Later } from "../later.js";
import { lasting, title } from "../words.js";

/** @type {Later<Schema<"CourtTerms">>} */
export const terms = new Later(() => get("/court"));

/** @type {Record<string, string>} */
export const CHARGES = {
  abuse: "Threats, slurs or harassment. Lies and betrayal are part of the game.",
  outside_contact: "Giving or asking for a way to talk outside the game.",
  botting: "A program plays, under a person’s account.",
  collusion: "Playing for another’s gain, by a bargain made outside the game.",
};

/** @param {string} term */
export const sentence = (term) => term.replace(/^./, title).replaceAll("_", " ");

/** What each vote asks for. @param {Schema<"CourtTerms">} terms @returns {Record<string, string>} */
export const votesOn = (terms) => ({
  not_guilty: "The evidence does not prove the charge.",
  warning: "Guilty. It goes on the player’s record.",
  forfeit: "Guilty. The winnings from this game are lost.",
  suspension: `Guilty. Winnings lost, and no play for ${lasting(terms.suspension_seconds)}.`,
  ban: "Guilty. Winnings lost, and no play ever again.",
});

/** @type {Record<string, string>} */
const STAGES = {
  waiting: "Waits for the game to end",
  answer: "Waits for the accused’s answer",
  draw: "The jury is being drawn",
  commit: "The jury is voting",
  reveal: "The jury is revealing its votes",
  ruling: "Waits for a moderator’s ruling",
  appeal: "Open to appeal",
  settling: "The coins are being settled",
};

/** @type {Record<string, string>} */
const OUTCOMES = {
  no_majority: "No majority, and so no penalty",
  unheard: "Nobody heard it in time",
  joined: "Joined to another case",
  already_judged: "This charge was judged in another case",
  own_words: "Dismissed: the accuser wrote those lines",
  bot_seat: "Dismissed: a known bot had that seat",
};

/** @param {string} outcome @param {string | null | undefined} penalty */
export const outcomeWords = (outcome, penalty) =>
  penalty ? `Guilty: ${penalty}` : (OUTCOMES[outcome] ?? sentence(outcome));

/** @param {Schema<"CaseSummary">} it */
export const stateWords = (it) =>
  it.outcome ? outcomeWords(it.outcome, it.penalty) : (STAGES[it.stage] ?? sentence(it.stage));

/** @param {Schema<"CaseSummary">} it */
export const caseName = (it) => `${it.gothi}, accused of ${it.charge.replaceAll("_", " ")}`;

/** @type {Record<string, string>} */
export const ROLES = {
  accuser: "You brought it",
  accused: "You are accused",
  juror: "You are a juror",
  moderator: "You are its moderator",
};

/** @type {Record<string, string>} */
export const STEPS = {
  brought: "The case was brought",
  opened: "The hearing opened, and the accused was told",
  joined: "Another complaint was joined to it",
  answered: "The accused answered",
  announced: "The hashes of the pool and of the seed were published",
  drawn: "The jury was drawn",
  sealed: "The voting closed",
  referred: "It went to a moderator, for want of jurors",
  verdict: "A verdict was reached",
  accepted: "A party accepted the verdict",
  appealed: "The verdict was appealed",
  closed: "The case closed",
};
