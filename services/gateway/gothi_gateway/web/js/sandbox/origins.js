// A turn of a real game as a position, from nothing but what the API shows this viewer.
import { get, getAll } from "../api.js";
import { opening } from "../board/scenes.js";
import { blank } from "../game/slate.js";
import { readTruth } from "../game/truth.js";
import { getGame } from "../later.js";
import { listed, title } from "../words.js";
import { each, joins } from "./positions.js";

/** @typedef {import("./positions.js").Written} Written */
/** @typedef {{game: Api.Game, turn: number, written: Written, assumed: string[]}} Origin */

/** @param {string} id @param {number} turn @param {boolean} truth @returns {Promise<Origin>} */
export async function originIn(id, turn, truth) {
  const game = await getGame(id);
  if (!game.turn) throw new Error("That game has not started.");
  return { game, turn, ...(await (truth ? asItWas : asSeen)(game, turn)) };
}

/** @param {number} turn */
const noSuchTurn = (turn) => new Error(`That game has no turn ${turn || "of that name"} to show.`);

/** @param {Api.Game} game @returns {Written} */
const start = ({ longhouses, seed, pot, ruleset }) => ({
  gothi: Object.keys(longhouses),
  seed: seed ?? "saga",
  turn: 1,
  pot,
  ruleset,
  longhouses: opening(Object.keys(longhouses)),
  points: each(longhouses, () => ({ diplomat: 0, spy: 0, battlelord: 0 })),
  comms: [],
  known: {},
  pledges: {},
  disrupted: [],
  taps: {},
  puppets: {},
  ruses: {},
  silent_turns: 0,
  orders: {},
  stand_ins: [],
});

/** @param {Pick<Api.Message, "sender" | "recipient">[]} lines @param {Api.Pair} ends */
const countIn = (lines, ends) => lines.filter((it) => joins(ends, it.sender, it.recipient)).length;

/** @param {Api.Game} game @param {number} turn */
async function asItWas(game, turn) {
  const { outcomes, lines, holders } = await readTruth(`/games/${game.id}`);
  const outcome = outcomes[turn - 1];
  if (!outcome) throw noSuchTurn(turn);
  const position = outcomes[turn - 2]?.position ?? start(game);
  const said = lines.filter((it) => it.turn === turn);
  const written = {
    ...position,
    comms: position.comms.map((it) => ({ ...it, lines: countIn(said, it.between) })),
    orders: outcome.sheets,
    stand_ins: position.gothi.filter((name) =>
      holders[name].some((it, nth) => nth && it.bot && it.from <= turn),
    ),
    revision: outcome.revision,
  };
  return { written, assumed: [] };
}

/** @param {string} path @returns {Promise<Api.FeedItem[]>} */
async function wholeFeed(path) {
  const items = [];
  for (let after = "0"; ;) {
    const page = await get(`${path}/events?after=${after}`);
    if (!page.items.length) return items;
    items.push(...page.items);
    after = page.next;
  }
}

/** @param {Api.Game} game @param {number} turn */
async function asSeen(game, turn) {
  const path = `/games/${game.id}`;
  /** @type {[Api.FeedItem[], Api.SkaldEntry[]]} */
  const [feed, skalds] = await Promise.all([wholeFeed(path), getAll("/rules/skald-orders")]);
  const boards = feed.flatMap((it) => (it.type === "board.updated" ? [it.data] : []));
  if (!(turn >= 1 && turn <= boards.length + (game.ending ? 0 : 1))) throw noSuchTurn(turn);
  /** @type {Api.Report[]} */
  const reports = await Promise.all(
    boards.slice(0, turn).map((it) => get(`${path}/reports/${it.turn}`)),
  );
  const [earlier, report] = [reports.slice(0, turn - 1), reports.at(turn - 1)];
  const { longhouses, you } = boards[turn - 2] ?? { longhouses: start(game).longhouses };
  const written = { ...start(game), turn, longhouses: { ...longhouses } };

  for (const fall of [...(you?.hidden_falls ?? []), ...(report?.revealed ?? [])]) {
    if (longhouses[fall.longhouse].owner === fall.puppet) {
      const owner = report?.kinsmen[fall.longhouse]?.gothi ?? fall.captor;
      written.longhouses[fall.longhouse] = { owner, compromised: false };
    }
    written.puppets[fall.puppet] = fall.puppeteer;
  }
  countPoints(written, earlier, skalds);
  if (you) written.points[you.gothi] = you.points;
  const heard = feed.flatMap((it) => (it.type === "message.delivered" ? [it.data] : []));
  placeComms(written, you, earlier, heard);

  const me = game.you?.gothi;
  const own = report ? boards[turn - 1].result?.sheet : game.you?.sheet;
  const unknown = report ? printedOrders(written, report, me) : [];
  if (me && own) written.orders[me] = own;
  const others = me ? "The others’" : "All";
  const assumed = [
    report
      ? `${others} orders are as the Report printed them.`
      : `${me ? "Nobody else" : "Nobody"} has given an order.`,
    ...unknown,
    turn > 1 &&
      "There are no Comms but those that you know of, and one that you do not read has a line this turn.",
    turn > 1 && `There are no pledges${me ? " but those to and from you" : ""}.`,
    turn > 1 && `${others} points are added up from the Reports, which a ruse can make too low.`,
    turn > 1 && "No fall is hidden from you.",
    !game.seed && "The seed is made up, so what is drawn by lot will differ from the game.",
  ];
  return { written, assumed: assumed.filter((it) => it !== false) };
}

/** @param {Written} written @param {Api.Report[]} reports @param {Api.SkaldEntry[]} table */
function countPoints({ points }, reports, table) {
  for (const { skalds, masked } of reports) {
    const mask = masked.map(
      (it) => /** @type {const} */ ([it, { order: "mask", succeeded: true }]),
    );
    for (const [gothi, { order, succeeded }] of [...Object.entries(skalds), ...mask]) {
      const entry = table.find((it) => it.order === order);
      if (entry && succeeded)
        /** @type {Record<string, number>} */ (points[gothi])[entry.tree] += entry.points;
    }
  }
}

/**
 * @param {Written} written
 * @param {Schema<"SeatView"> | null | undefined} you
 * @param {Api.Report[]} reports
 * @param {Api.Message[]} heard
 */
function placeComms(written, you, reports, heard) {
  const published = reports.flatMap((it) => it.published.map((it) => it.between));
  /** @param {{gothi: string, comms: {partner: string}[]} | null | undefined} voice @returns {Api.Pair[]} */
  const commsOf = (voice) => voice?.comms.map((it) => [voice.gothi, it.partner]) ?? [];
  const read = [...commsOf(you), ...commsOf(you?.puppet), ...(you?.tap ? [you.tap] : [])];
  const now = heard.filter((it) => it.turn === written.turn);
  const before = heard.filter((it) => it.turn < written.turn);
  for (const between of [...read, ...(you?.known ?? []), ...published]) {
    if (written.comms.some((it) => joins(it.between, ...between))) continue;
    const lines = read.includes(between) ? countIn(now, between) : 1;
    written.comms.push({ between, lines, earlier_lines: countIn(before, between) });
  }
  written.known = each(written.points, (_, gothi) =>
    gothi === you?.gothi ? you.known : published.filter((it) => !it.includes(gothi)),
  );
  if (!you) return;
  const pledges = /** @type {Record<string, Record<string, string>>} */ (written.pledges);
  pledges[you.gothi] = Object.fromEntries(you.comms.map((it) => [it.partner, it.your_pledge]));
  for (const it of you.comms) pledges[it.partner] = { [you.gothi]: it.their_pledge };
}

const WITHOUT_BLANKS = [
  "contact",
  "survey",
  "denounce",
  "mask",
  "intercept",
  "harvest",
  "berserker",
];

/**
 * Fill in the orders that a Report printed, and say which it could not give.
 * @param {Written} written
 * @param {Api.Report} report
 * @param {string | undefined} me
 */
function printedOrders({ orders }, { kinsmen, skalds, gifts, masked }, me) {
  /** @param {string} gothi */
  const sheetOf = (gothi) => (orders[gothi] ??= blank());
  for (const [company, it] of Object.entries(kinsmen))
    if (it.gothi) sheetOf(it.gothi).kinsmen[company] = it.order;
  for (const it of gifts) sheetOf(it.giver).gifts[it.longhouse] = it.receiver;
  for (const it of masked) sheetOf(it).skald = { order: "mask" };
  const aimless = [];
  for (const [gothi, { order }] of Object.entries(skalds)) {
    if (WITHOUT_BLANKS.includes(order))
      sheetOf(gothi).skald = /** @type {Api.SkaldOrder} */ ({ order });
    else if (gothi !== me) aimless.push(`${gothi}’s ${title(order)}`);
  }
  const hidden = masked.filter((it) => it !== me);
  return [
    hidden.length > 0 &&
      `The companies of ${listed(hidden)} stay at home, since a Mask hid their orders.`,
    aimless.length > 0 &&
      `${listed(aimless)} ${aimless.length > 1 ? "are" : "is"} left out, since the Report prints no suborders.`,
  ];
}
