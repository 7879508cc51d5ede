// Turns what a line of chat asks for, or what the player promised, into orders of one tap.
// It knows the wording of the bots and of the composer's suggestions, and no other.
import { kinsmenWords, skaldWords, termsWords } from "../words.js";
import { canLead } from "./futility.js";
import { addsUp } from "./shares.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{label: string, done: boolean, take: () => void}} Offer */

const PROMISE = /^\s*I(?: will|'ll| shall)\b/i;
const CALLED_OFF = /\bnot (?:march|join the assault) on (\w+)/i;
const ALLIANCE = /\b(?:pledge|we be) allies|\b(?:your|you my) ally\b/i;
const SUPPORT = /\b(?:support|back|join) (my|your|\w+'s) (assault on|defense of) (\w+)/i;

/**
 * @param {Game} game
 * @param {Api.Message} line
 * @param {Api.Message[]} later the lines after it, which may have taken it back
 * @returns {Offer[]}
 */
export function offersOf(game, line, later) {
  const text = line.text.replaceAll("’", "'");
  const afterthoughts = later.filter((it) => it.sender === line.sender).map((it) => it.text);
  const dropped = afterthoughts.map((it) => it.match(CALLED_OFF)?.[1]);
  const offers = text.split(/(?<=[.!?])\s+/).flatMap((sentence) => {
    if (dropped.includes(sentence.match(/\bassault (?:on )?(\w+)/i)?.[1] ?? "")) return [];
    if (/\b(not|never)\b|n't\b/i.test(sentence.split(/support|assault|leak|pledge/i)[0])) return [];
    const asked = line.sender !== game.me && !PROMISE.test(sentence);
    return [
      joint(game, line, sentence),
      asked ? assault(game, sentence) : null,
      pledge(game, line.sender === game.me ? line.recipient : line.sender, sentence),
      leak(game, sentence),
    ];
  });
  const superseded = later.some((it) => peace(game, it.text));
  const found = [...offers, superseded ? null : peace(game, text)].filter((it) => it !== null);
  return [...new Map(found.map((it) => [it.label, it])).values()];
}

/** @param {Game} game @param {string | undefined} typed */
const named = (game, typed) => game.names.find((it) => it.toLowerCase() === typed?.toLowerCase());

/**
 * The company that a Gothi means by "my".
 * @param {Game} game
 * @param {string} gothi
 */
const companyOf = (game, gothi) => (game.holder(gothi) === gothi ? gothi : game.holdings(gothi)[0]);

/**
 * Whoever says it, one company leads and one supports.
 * @param {Game} game
 * @param {Api.Message} line
 * @param {string} sentence
 */
function joint(game, { sender, recipient }, sentence) {
  const [, whose, deed, place] = sentence.match(SUPPORT) ?? [];
  const longhouse = named(game, place);
  if (!longhouse) return null;
  const action = /assault/i.test(deed) ? "assault" : "defend";
  const owner = { my: sender, your: recipient }[whose.toLowerCase()];
  const company = owner ? companyOf(game, owner) : named(game, whose.slice(0, -2));
  if (!company || !canLead(game, company, action, longhouse)) return null;
  if (game.holder(company) === game.me) return march(game, { order: action, longhouse }, company);
  const supporter = PROMISE.test(sentence) ? sender : recipient;
  const legal = action === "defend" || game.holder(longhouse) !== game.me;
  return supporter === game.me && legal
    ? march(game, { order: "support", company, action, longhouse })
    : null;
}

/** @param {Game} game @param {string} sentence */
function assault(game, sentence) {
  const longhouse = named(game, sentence.match(/\byou assault (\w+)/i)?.[1]);
  if (!longhouse || !game.me || game.holder(longhouse) === game.me) return null;
  return march(game, { order: "assault", longhouse }, companyOf(game, game.me));
}

/** @param {Game} game @param {Api.KinsmenOrder} order @param {string} [company] @returns {Offer} */
function march(game, order, company) {
  const { draft } = game;
  const companies = company ? [company] : game.holdings(game.me);
  const label = kinsmenWords(order);
  const free = companies.find((it) => draft.orderOf(it).order === "defend") ?? companies[0];
  return {
    label,
    done: companies.some((it) => kinsmenWords(draft.orderOf(it)) === label),
    take: () => draft.set("kinsmen", free, order),
  };
}

/** @param {Game} game @param {string} partner @param {string} sentence @returns {Offer | null} */
function pledge(game, partner, sentence) {
  const words = /\bpledge a defense pact/i.test(sentence)
    ? "a defense pact"
    : ALLIANCE.test(sentence) && "allies";
  if (!words || !game.options?.pledges[partner]) return null;
  const level = words === "allies" ? "allies" : "defense_pact";
  const standing = game.you?.comms.find((it) => it.partner === partner)?.your_pledge;
  return {
    label: `Pledge ${words}`,
    done: [level, "defense_pact"].includes(game.draft.sheet.pledges[partner] ?? standing),
    take: () => game.draft.set("pledges", partner, level),
  };
}

/** @param {Game} game @param {string} sentence */
function leak(game, sentence) {
  const ends = sentence.match(/\bleak the Comm of (\w+) and (\w+)/i)?.slice(1) ?? [];
  const choices = game.options?.skald.find((it) => it.order === "leak")?.suborders.between.choices;
  const [one, other] = choices?.filter((it) => ends.some((end) => named(game, end) === it)) ?? [];
  if (!other) return null;
  /** @type {Api.SkaldOrder} */
  const skald = { order: "leak", between: [one, other] };
  const [label, given] = [skaldWords(skald), game.draft.sheet.skald];
  return {
    label,
    done: !!given && skaldWords(given) === label,
    take: () => game.draft.change({ skald }),
  };
}

/** @param {Game} game @param {string} text @returns {Offer | null} */
function peace(game, text) {
  const runs = text.match(/\b[a-z]+ \d+(?:\.\d{1,6})?(?:, [a-z]+ \d+(?:\.\d{1,6})?)*/gi) ?? [];
  const terms = runs.map((run) => {
    const said = new Map(
      run.split(", ").map((it) => [named(game, it.split(" ")[0]), it.split(" ")[1]]),
    );
    return Object.fromEntries(game.living.map((it) => [it, said.get(it) ?? "0"]));
  });
  const allocation = terms.findLast((it) => addsUp(it, game.view.pot));
  if (!allocation) return null;
  const { sheet } = game.draft;
  const signed =
    sheet.skald?.order === "sue_for_peace" &&
    termsWords(sheet.skald.allocation) === termsWords(allocation);
  return {
    label: "Sign this peace, and defend",
    done: signed && Object.values(sheet.kinsmen).every((it) => it.order === "defend"),
    take: () => game.draft.change({ skald: { order: "sue_for_peace", allocation }, kinsmen: {} }),
  };
}
