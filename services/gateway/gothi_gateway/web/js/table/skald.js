// The Skald's three trees, and the blanks of the order that is chosen.
import { chips, classes, html, redraw } from "../dom.js";
import { futileSkald } from "../game/futility.js";
import { skaldTable } from "../later.js";
import { counted, title } from "../words.js";
import { holdingView, nameView } from "./marks.js";
import { peaceComposer, splitByLand } from "./peace.js";

/** @typedef {import("./hand.js").Hand} Hand */

const MOST_PIPS = 12;

/** What each blank asks. @type {Record<string, string>} */
const QUESTIONS = {
  between: "Whose Comm? Pick two",
  gothi: "Which Gothi?",
  longhouse: "Which Longhouse?",
  leader: "Who leads?",
  supporters: "Who supports, if anyone?",
  relationship: "Their relationship",
  action: "To do what?",
};

/** @param {Hand} table */
export function skaldPanel(table) {
  return skaldTable.show((entries) => {
    const trees = [...new Set(entries.map((it) => it.tree))];
    return html`
      <h2 class="unseen">Your Skald</h2>
      <div class="trees" role="group" aria-label="The Skald’s trees">
        ${trees.map((it) => treeView(table, it, entries))}
      </div>
      <p class="quiet">
        One order a turn. Success earns points, and ${table.game.view.ruleset.elite_points} in a
        tree bring its rank.
      </p>
      <ul class="skald-orders">
        ${entries.filter((it) => it.tree === table.tree).map((it) => orderView(table, it))}
      </ul>
    `;
  });
}

/** @param {Hand} table @param {string} tree @param {Api.SkaldEntry[]} entries */
function treeView(table, tree, entries) {
  const { you, view } = table.game;
  const points = /** @type {Record<string, number>} */ (you?.points ?? {})[tree] ?? 0;
  const needed = view.ruleset.elite_points;
  const rank = title(entries.find((it) => it.tree === tree && it.rank)?.rank ?? "");
  const choose = () => {
    table.tree = tree;
    redraw();
  };
  return html`<button key=${tree} aria-pressed=${tree === table.tree} onClick=${choose}>
    <strong>${title(tree)}</strong> <span class="unseen">${counted(points, "point")}.</span>
    <span class="pips" aria-hidden="true"
      >${Array.from(
        { length: Math.min(needed, MOST_PIPS) },
        (_, at) => html`<i class=${classes(at < points && "won")} />`,
      )}</span
    >
    <small>${points >= needed ? rank : `${rank} at ${needed}`}</small>
  </button>`;
}

/** @param {Hand} table @param {Api.SkaldEntry} entry */
function orderView(table, entry) {
  const { game } = table;
  const { draft } = game;
  const option = game.options?.skald.find((it) => it.order === entry.order);
  /** @type {Record<string, any> | null | undefined} */
  const given = draft.unfinished ?? draft.sheet.skald;
  const chosen = given?.order === entry.order;
  const futile = chosen && !draft.unfinished && futileSkald(game);
  const locked = entry.rank && !game.you?.ranks.includes(entry.rank);
  const note = locked
    ? `for a ${title(entry.rank ?? "")}`
    : !option
      ? "no target"
      : entry.points
        ? counted(entry.points, "point")
        : "";
  const toggle = () => {
    if (chosen || !option) return draft.change({ skald: null });
    fill(table, option, firstDraft(table, option));
    redraw(() => document.querySelector(".chosen")?.scrollIntoView({ block: "nearest" }));
  };
  return html`<li key=${entry.order} class=${classes(chosen && "chosen")}>
    <button aria-pressed=${chosen} disabled=${!option || !game.takesOrders} onClick=${toggle}>
      <strong>${title(entry.order)}</strong> <small>${note}</small> <span>${entry.summary}</span>
    </button>
    ${
      chosen &&
      option &&
      game.takesOrders &&
      html`<div class="blanks">
        ${Object.entries(option.suborders).map(([name, blank]) =>
          blankView(table, option, given, name, blank),
        )}
        ${futile && html`<p class="warning">${futile}</p>`}
      </div>`
    }
  </li>`;
}

/**
 * The order with the blanks that fill themselves.
 * @param {Hand} table
 * @param {Api.SkaldOption} option
 */
function firstDraft(table, option) {
  /** @type {Record<string, any>} */
  const order = { order: option.order };
  for (const [name, { pick, choices }] of Object.entries(option.suborders)) {
    if (pick === "amounts") order[name] = splitByLand(table, choices);
    else if (pick === "one") order[name] = choices.length === 1 ? choices[0] : undefined;
    else order[name] = pick === "two" && choices.length === 2 ? choices : [];
  }
  return order;
}

/**
 * An order goes on the sheet once it has no blank left.
 * @param {Hand} table
 * @param {Api.SkaldOption} option
 * @param {Record<string, any>} order
 */
function fill(table, option, order) {
  const { draft } = table.game;
  if (order.supporters)
    order.supporters = order.supporters.filter((/** @type {string} */ it) => it !== order.leader);
  const whole = Object.entries(option.suborders).every(([name, { pick }]) =>
    pick === "two" ? order[name].length === 2 : order[name] !== undefined,
  );
  if (whole) return draft.change({ skald: /** @type {Api.SkaldOrder} */ (order) });
  if (draft.sheet.skald) draft.change({ skald: null });
  table.game.draft.unfinished = order; // in the sandbox, a change makes a new draft
  redraw();
}

/**
 * @param {Hand} table
 * @param {Api.SkaldOption} option
 * @param {Record<string, any>} order
 * @param {string} name
 * @param {Api.Suborder} blank
 */
function blankView(table, option, order, name, { pick, choices }) {
  /** @param {unknown} value */
  const set = (value) => fill(table, option, { ...order, [name]: value });
  if (pick === "amounts") return peaceComposer(table, choices, order[name], set);
  /** @type {string[]} */
  const chosen = [order[name]].flat();
  /** @param {string} choice */
  const choose = (choice) => {
    if (pick === "one") return set(choice);
    const toggled = chosen.includes(choice)
      ? chosen.filter((it) => it !== choice)
      : [...chosen, choice];
    set(pick === "two" ? toggled.slice(-2) : toggled);
  };
  /** @param {string} it */
  const show = (it) => {
    if (name === "longhouse") return holdingView(table, it);
    return table.game.names.includes(it) ? nameView(table.ring, it) : title(it);
  };
  const question = QUESTIONS[name] ?? title(name);
  const offered = name === "supporters" ? choices.filter((it) => it !== order.leader) : choices;
  return html`<p class="ask">${question}</p>
    ${chips(question, offered, choose, { chosen, show })}`;
}
