// Things to say with one tap. The bots understand them all.
import { chips, focusOn, html } from "../dom.js";
import { Later } from "../later.js";
import { termsWords } from "../words.js";
import { holdingView, nameView } from "./marks.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../game/chat.js").Thread} Thread */

/** @type {Later<Record<string, string>>} */
export const phrases = new Later(async () => (await fetch("/static/phrases.json")).json());

const ASSAULTS = ["join_me", "join_you"];

/** @param {Table} table @param {Thread} thread */
export function suggestionsView(table, thread) {
  const all = phrases.value;
  if (!all) return null;
  const { game, suggestion } = table;
  const { skald } = game.draft.sheet;
  const terms = skald?.order === "sue_for_peace" ? termsWords(skald.allocation) : "";
  /** @param {string} phrase @param {string[]} names */
  const worded = (phrase, [target = "…", other = "…"]) =>
    all[phrase].replace("{target}", target).replace("{other}", other).replace("{terms}", terms);
  /** @param {string} phrase @param {string[]} names */
  const say = (phrase, names) => {
    const whole = names.length >= blanksIn(all[phrase]);
    if (whole) game.chat.send(thread, worded(phrase, names));
    table.suggestion = whole ? null : { phrase, names };
    focusOn("suggestions");
  };
  if (suggestion) {
    const { phrase, names } = suggestion;
    const back = () => {
      table.suggestion = null;
      focusOn("suggestions");
    };
    const show = (/** @type {string} */ it) =>
      ASSAULTS.includes(phrase) ? holdingView(table, it) : nameView(table.ring, it);
    return html`<div class="suggestions naming" id="suggestions" tabindex="-1" key="naming">
      <p class="ask">
        ${worded(phrase, names)} <button class="plain" onClick=${back}>Back</button>
      </p>
      ${chips(
        "Name",
        candidates(game, thread, phrase).filter((it) => !names.includes(it)),
        (it) => say(phrase, [...names, it]),
        { show },
      )}
    </div>`;
  }
  const lines = game.chat.lines(thread);
  const answering = lines.at(-1)?.sender === thread.partner;
  const first = answering ? ["yes", "no"] : [];
  const unfit = [
    "yes",
    "no",
    !terms && "terms",
    lines.some((it) => it.sender === thread.voice) && "greet",
  ];
  const offered = [...first, ...Object.keys(all).filter((it) => !unfit.includes(it))].filter(
    (it) => candidates(game, thread, it).length >= blanksIn(all[it]),
  );
  return html`<div class="suggestions" id="suggestions" tabindex="-1">
    ${chips("Suggestions", offered, (it) => say(it, []), {
      show: (it) => worded(it, []).replace("….", "…"),
    })}
  </div>`;
}

/** @param {string} phrase */
const blanksIn = (phrase) => phrase.match(/\{(target|other)\}/g)?.length ?? 0;

/**
 * The Longhouses or the Gothi that a phrase can name.
 * @param {import("../game/game.js").Game} game
 * @param {Thread} thread
 * @param {string} phrase
 */
function candidates(game, { voice, partner }, phrase) {
  const third = (/** @type {string | null} */ it) => it !== voice && it !== partner;
  return ASSAULTS.includes(phrase)
    ? game.names.filter((it) => third(game.holder(it)))
    : game.living.filter(third);
}
