// The roll call, which finds a player on whatever page he is.
import { command, now } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { leaveQueue, leaveTable, player, refreshPlayer } from "../session.js";
import { paceWords, timeLeft } from "../words.js";

const errand = new Errand();

/** The one that he has yet to answer. */
export const openCall = () => (player?.roll_call?.answered === false ? player.roll_call : null);

setInterval(() => player?.roll_call && redraw(), 1000);

async function answer() {
  await command("PUT", "/queue/roll-call").finally(refreshPlayer);
  redraw(() => document.querySelector("main")?.focus({ preventScroll: true }));
}

/** @param {Schema<"RollCall">} call */
const countdown = (call) => timeLeft(Date.parse(call.ends_at) - now());

export function rollCallPrompt() {
  const call = openCall();
  if (!call) {
    errand.error = "";
    return null;
  }
  const decline = () => (call.game ? leaveTable(call.game) : leaveQueue(call.format, call.hour));
  return html`<section class="roll-call" aria-labelledby="roll-call">
    <h2 id="roll-call">Roll call <span role="timer">${countdown(call)}</span></h2>
    <p>
      Seven are found for ${call.game ? "your staked game" : "a game"}: ${paceWords(call)}. Answer
      in time, or your seat goes to another.
    </p>
    ${errand.trouble}
    <div class="row">
      <button class="primary" aria-disabled=${errand.busy} onClick=${() => errand.run(answer)}>
        I am here
      </button>
      <button onClick=${() => errand.run(decline)}>Give up my seat</button>
    </div>
  </section>`;
}

/** What he sees once he has answered. @param {string | null} game null for the queue's */
export function rollCallProgress(game) {
  const call = player?.roll_call;
  if (!call?.answered || call.game !== game) return null;
  return html`<p class="hint">
    <span role="status">You have answered the roll call. ${call.present} of 7 are here.</span> The
    others have <span role="timer">${countdown(call)}</span>.
  </p>`;
}
