// The vote to pause or to go on, and what holds the clock.
import { command } from "../api.js";
import { chips, focusOn, html } from "../dom.js";
import { localTime } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, string>} */
export const PAUSED = {
  vote: "The table has voted to pause.",
  operator: "The server's operator has paused the game.",
  fault: "A fault in the server has paused the game until its operator mends it.",
};

/** @type {Record<string, number>} */
const LENGTHS = { "5 min": 300, "30 min": 1800, "3 hours": 10_800, "1 day": 86_400 };
const LONGEST = "As long as allowed";

/** @param {Table} table @param {string} method @param {number} [seconds] */
function send(table, method, seconds) {
  const { game } = table;
  const path = `${game.path}/votes/${game.you?.vote.motion}`;
  table.voting.run(async () => {
    await command(method, path, seconds && { seconds });
    await game.refresh();
    table.proposing = false;
    focusOn("vote");
  });
}

/** @param {Table} table @param {boolean} open */
function propose(table, open) {
  [table.proposing, table.voting.error] = [open, ""];
  focusOn(open ? "lengths" : "vote");
}

/** @param {Table} table */
export function pauseButton(table) {
  const { playing, you } = table.game;
  if (!playing || you?.vote.motion !== "pause" || you.vote.proposed) return null;
  return html`<button
    id="vote"
    class="close pause"
    aria-label="Propose a pause"
    title="Propose a pause"
    aria-expanded=${table.proposing}
    onClick=${() => propose(table, !table.proposing)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 4h4v16H6zM14 4h4v16h-4z" /></svg>
  </button>`;
}

/** @param {Table} table */
export function pauseView(table) {
  const { view, playing, you } = table.game;
  const holds = view.pauses.map(({ reason, until }) => {
    const cap = until ? ` It goes on by ${localTime(until)} at the latest.` : "";
    return html`<p>${PAUSED[reason] ?? "The game is paused."}${cap}</p>`;
  });
  const ballot = playing && you && ballotView(table, you.vote);
  if (!holds.length && !ballot) return null;
  return html`<section class="tiding" aria-label="Pause">
    ${holds}${ballot}${table.voting.trouble}
  </section>`;
}

/** @param {Table} table @param {Api.You["vote"]} vote */
function ballotView(table, { motion, proposed, yours }) {
  /** @param {string} words @param {string} label @param {() => void} press */
  const ask = (words, label, press) =>
    html`${words && html`<p>${words}</p>`}
      <button id="vote" aria-disabled=${table.voting.busy} onClick=${press}>${label}</button>`;
  if (yours) {
    const wish = motion === "pause" ? "a pause" : "going on";
    const words = `You are for ${wish}. It takes everyone who is playing.`;
    return ask(words, "Withdraw my vote", () => send(table, "DELETE"));
  }
  if (motion === "resume")
    return ask(proposed ? "Someone would go on now." : "", "Vote to go on", () =>
      send(table, "PUT"),
    );
  if (!table.proposing)
    return proposed && ask("Someone proposes a pause.", "Agree", () => propose(table, true));
  return html`<p id="lengths" tabindex="-1">
      How long would you wait? If all agree, the shortest answer holds.
    </p>
    ${chips("Longest pause", [...Object.keys(LENGTHS), LONGEST], (it) => send(table, "PUT", LENGTHS[it]))}
    <button class="plain" onClick=${() => propose(table, false)}>Not now</button>`;
}
