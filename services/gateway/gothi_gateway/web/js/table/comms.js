// The Comms: his own, the one that he taps, and his puppet's.
import { chips, html, redraw } from "../dom.js";
import { offersOf } from "../game/requests.js";
import { title } from "../words.js";
import { lineView, nameView, unreadMark } from "./marks.js";
import { suggestionsView } from "./suggestions.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../game/chat.js").Thread} Thread */

/** @param {Table} table */
export function commsPanel(table) {
  const { game, thread } = table;
  if (!thread) return nobodyYet(table);
  if (!document.hidden) game.chat.markRead(thread);
  return html`
    <h2 class="unseen">Comms</h2>
    <div class="threads chips" role="group" aria-label="Comms">
      ${game.chat.threads.map(
        (it) =>
          html`<button
            class="chip ${it.kind}"
            key=${it.key}
            aria-pressed=${it.key === thread.key}
            onClick=${() => table.openThread(it.key)}
          >
            ${threadName(table, it)}${unreadMark(game.chat.unread(it))}
          </button>`,
      )}
    </div>
    ${heading(table, thread)}
    <div class="scroll" key=${thread.key} tabindex="0" role="group" aria-label="Lines">
      <ol class="lines">
        ${linesView(table, thread)}
      </ol>
    </div>
    ${composer(table, thread)}
  `;
}

/** @param {Table} table */
function nobodyYet({ game }) {
  const ordered = game.draft.sheet.skald?.order === "contact";
  const send = () => game.draft.change({ skald: { order: "contact" } });
  return html`<h2>Nobody to talk to${game.playing && ", yet"}</h2>
    <p>
      A Comm is a private chat with another Gothi. It opens the turn after either Skald makes
      Contact.
    </p>
    ${
      game.takesOrders &&
      (ordered
        ? html`<p class="hint">Your Skald is on the way. End the turn to see who is found.</p>`
        : html`<p><button class="urge" onClick=${send}>Order Contact</button></p>`)
    }`;
}

/** @param {Table} table @param {Thread} thread */
function threadName({ game, ring }, { kind, voice, partner, open }) {
  const other = nameView(ring, partner, open ? partner : null);
  if (kind === "tap") return html`Tap: ${nameView(ring, voice, open ? voice : null)} and ${other}`;
  if (kind === "puppet") return html`As ${voice} to ${other}`;
  return open && game.chat.isMuted(partner) ? html`${other} <small>muted</small>` : other;
}

/** @param {Table} table @param {Thread} thread */
function heading({ game }, { kind, voice, partner, open }) {
  if (!open) return null;
  if (kind === "tap")
    return html`<p class="secret">
      You hear ${voice} and ${partner} this turn. They do not know.
    </p>`;
  if (kind === "puppet")
    return html`<p class="secret">
      ${voice} is your puppet this turn. What you write here bears that name.
    </p>`;
  const comm = game.you?.comms.find((it) => it.partner === partner);
  if (!comm) return null;
  const coming = game.draft.sheet.pledges[partner];
  /** @type {Api.Pledge[]} */
  const levels = ["contact", "allies", "defense_pact"];
  const muted = game.chat.isMuted(partner);
  return html`<div class="pledges">
    ${chips(
      `Your pledge to ${partner}`,
      levels,
      (it) => game.draft.set("pledges", partner, it === comm.your_pledge ? null : it),
      {
        chosen: [coming ?? comm.your_pledge],
        show: title,
        disabled: !game.takesOrders || !game.options?.pledges[partner],
      },
    )}
    <button
      class="plain mute"
      aria-label="${muted ? "Unmute" : "Mute"} ${partner}"
      onClick=${() => game.chat.setMuted(partner, !muted)}
    >
      ${muted ? "Unmute" : "Mute"}
    </button>
    <p class="quiet">
      ${partner} pledges you ${title(comm.their_pledge)}.
      ${coming ? "Yours changes after this turn." : "A pledge forces nothing."}
      <a
        class="report"
        aria-label="Report ${partner}"
        href="/cases/new?game=${game.view.id}&gothi=${partner}"
        >Report</a
      >
    </p>
  </div>`;
}

/** @param {Table} table @param {Thread} thread */
function linesView({ game, ring }, thread) {
  const lines = game.chat.lines(thread);
  const acting = thread.kind === "own" && game.takesOrders;
  const shown = lines.map((line, at) => {
    const offers =
      acting && line.turn === game.view.turn ? offersOf(game, line, lines.slice(at + 1)) : [];
    const extra = offers.map(
      ({ label, done, take }) =>
        html`<button class="offer" aria-pressed=${done} onClick=${() => done || take()}>
          ${done ? "On your sheet:" : "Order it:"} ${label}
        </button>`,
    );
    return [
      line.turn !== lines[at - 1]?.turn && html`<li class="turn-mark">Turn ${line.turn}</li>`,
      lineView(ring, line, { own: line.sender === thread.voice, extra }),
    ];
  });
  const pending = game.chat
    .pending(thread)
    .map((text) =>
      lineView(
        ring,
        { sender: thread.voice, text },
        { own: true, extra: html`<small>Sending…</small>` },
      ),
    );
  return shown.length + pending.length
    ? [shown, pending]
    : html`<li class="turn-mark">Nothing has been said yet</li>`;
}

/** @param {Table} table @param {Thread} thread */
function composer(table, thread) {
  const { chat } = table.game;
  if (!thread.open)
    return html`<p class="quiet">
      This ${thread.kind === "tap" ? "Tap has ended" : "Comm is closed"}.
    </p>`;
  if (thread.kind === "tap") return null;
  const writable = chat.canWrite(thread);
  /** @param {Event} event */
  const send = (event) => {
    event.preventDefault();
    const text = chat.typed(thread).trim();
    if (!text || !writable) return;
    chat.type(thread, "");
    chat.send(thread, text);
    redraw(() => document.querySelector(".panel .scroll")?.scrollTo(0, 0));
  };
  const barred = thread.disrupted
    ? "A Skald has disrupted this Comm for the turn."
    : "Talk resumes with Open Comms.";
  const label = `Message to ${thread.partner}${thread.kind === "puppet" ? `, as ${thread.voice}` : ""}`;
  const refusal = chat.refusal(thread);
  const muted = thread.kind === "own" && chat.isMuted(thread.partner);
  return html`
    ${muted && html`<p class="hint">${thread.partner} is muted, and is not told. You miss what ${thread.partner} writes until you unmute.</p>`}
    ${refusal && html`<p class="warning" id="refusal">${refusal}</p>`}
    ${writable ? suggestionsView(table, thread) : html`<p class="hint">${barred}</p>`}
    <form class="composer" key="composer" onSubmit=${send}>
      <textarea
        id="composer"
        rows="1"
        aria-label=${label}
        aria-describedby=${refusal && "refusal"}
        placeholder=${label}
        enterkeyhint="send"
        value=${chat.typed(thread)}
        onInput=${(/** @type {Typed} */ event) => chat.type(thread, event.currentTarget.value)}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) =>
          event.key === "Enter" && !event.shiftKey && !event.isComposing && send(event)}
      />
      <button disabled=${!writable}>Send</button>
    </form>
  `;
}
