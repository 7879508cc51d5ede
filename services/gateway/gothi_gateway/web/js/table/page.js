// The page of one game: the hall where it fills, and then the table.
import { backOff, causeOf, isPassing, pause } from "../api.js";
import { html, redraw } from "../dom.js";
import { frame } from "../hall/frame.js";
import { waitingRoom } from "../hall/waiting.js";
import { getGame, skaldTable } from "../later.js";
import { title } from "../words.js";
import { tableView } from "./layout.js";
import { phrases } from "./suggestions.js";
import { Table } from "./table.js";

const SEATS_POLL_MS = 1000;

/** @param {string} id @returns {Page} */
export function tablePage(id) {
  /** @type {Table | undefined} */
  let table;
  /** @type {Api.Game | undefined} */
  let view;
  let trouble = "";
  const closed = new AbortController();
  const waiting = waitingRoom(id);

  async function arrive() {
    for (let failures = 0; !closed.signal.aborted;) {
      try {
        [view, trouble, failures] = [await getGame(id), "", 0];
        if (closed.signal.aborted) return;
        if (view.turn > 0) table = new Table(view);
        redraw();
        if (table || view.status === "cancelled") return;
        await pause(SEATS_POLL_MS);
      } catch (error) {
        trouble = causeOf(error);
        redraw();
        if (!isPassing(error)) return;
        await backOff(failures++);
      }
    }
  }

  arrive();
  skaldTable.prepare();
  phrases.prepare();
  const ticking = setInterval(() => table?.tick(), 1000);
  addEventListener(
    "beforeunload",
    (event) => (table?.game.draft.unsaved || table?.game.chat.unsent) && event.preventDefault(),
    { signal: closed.signal },
  );
  return {
    title() {
      const unread = table?.game.chat.unreadInAll;
      const phase = table?.game.view.phase;
      return `${unread ? `(${unread}) ` : ""}${phase ? `${title(phase)} · ` : ""}Gothi`;
    },
    view() {
      if (table) return tableView(table);
      if (view) return waiting(view);
      const note = html`<p class="warning">${trouble}</p>
        <p><a href="/games">My games</a></p>`;
      return frame(trouble ? "No table here" : "Finding the table…", trouble && note);
    },
    close() {
      closed.abort();
      clearInterval(ticking);
      table?.game.close();
    },
  };
}
