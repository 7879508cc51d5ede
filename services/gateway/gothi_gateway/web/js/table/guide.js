// A first game, a step at a time. Each step follows from the game, so it never blocks or lags.
import { html, redraw } from "../dom.js";
import { keep, recall } from "../storage.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{text: string, action?: [string, () => void]}} Step */

const LAST_TURN = 4;

let wanted = recall("guide", true);

/** @param {boolean} on */
export function setGuide(on) {
  keep("guide", (wanted = on));
  redraw();
}

/** @param {Table} table */
export function guideView(table) {
  const { playing, view } = table.game;
  if (wanted && playing && view.turn > LAST_TURN) keep("guide", (wanted = false));
  const step = wanted && playing && stepOf(table);
  if (!step) return null;
  return html`<section class="guide" aria-label="Guide">
    <p aria-live="polite">${step.text}</p>
    ${
      step.action &&
      html`<button key=${step.action[0]} onClick=${step.action[1]}>${step.action[0]}</button>`
    }
    <button class="close" aria-label="Close the guide" onClick=${() => setGuide(false)}>×</button>
  </section>`;
}

/** @param {Table} table @returns {Step | null} */
function stepOf(table) {
  const { game } = table;
  const { turn, phase, early_advance } = game.view;
  const { sheet } = game.draft;
  const ending = early_advance ? "press Ready" : "wait for the deadline";
  if (phase === "solitary_analysis") {
    const onward = early_advance ? "Then press Next turn." : "The next turn opens soon.";
    if (turn > 1) return null;
    return {
      text: `All seven acted at once, and the paper tells what each did. It is how you catch a liar. ${onward}`,
    };
  }
  if (!game.takesOrders) return null;
  if (phase === "order_entry") {
    return {
      text: `Talk is over, and nobody can ask what you do now. Change your orders if you like, then ${ending}.`,
    };
  }
  if (turn === 1) {
    if (sheet.skald)
      return {
        text: `Good. Your company guards your home unless you tap a Longhouse to send it out. For now, ${ending}.`,
      };
    return {
      text: `You are ${game.me}, one of seven chieftains. Lose your last Longhouse and you are out. Nobody wins alone, so send your Skald to find a friend.`,
      action: ["Order Contact", () => game.draft.change({ skald: { order: "contact" } })],
    };
  }
  if (turn === 2) return plotting(table, ending);
  if (turn === 3) {
    return {
      text: "A breached Longhouse burns, and falls to one more attacker than it has guards. Take one and its company is yours. Plot, and watch your back.",
    };
  }
  return {
    text: "Be the last Gothi standing and the pot is yours. Or have all the living sign one split of it, with your Skald’s Sue For Peace.",
    action: ["Got it", () => setGuide(false)],
  };
}

/** @param {Table} table @param {string} ending @returns {Step} */
function plotting(table, ending) {
  const { chat, draft, me } = table.game;
  const [thread] = chat.threads;
  const spoken = chat.threads.some((it) => chat.lines(it).some((line) => line.sender === me));
  const marching = Object.keys(draft.sheet.kinsmen).length > 0;
  if (thread && !spoken && !marching) {
    if (table.tab === "comms")
      return {
        text: "Propose a joint assault, or answer one. Tap a suggestion or write as you like. Nothing said is binding.",
      };
    return {
      text: `You can now talk to ${thread.partner} in private.`,
      action: ["Open Comms", () => table.show("comms")],
    };
  }
  if (!marching) {
    return {
      text: "Two companies against one breach a wall, and three take the Longhouse. One assaults and the rest support it. Words move nobody: give the order, on the board or under a message.",
    };
  }
  if (draft.sheet.skald)
    return {
      text: `A company that marches leaves its home empty, so be sure of your friends. Then ${ending}.`,
    };
  return {
    text: "Your Skald can make Contact again, spy, or tilt a battle.",
    action: table.tab === "skald" ? undefined : ["Choose", () => table.show("skald")],
  };
}
