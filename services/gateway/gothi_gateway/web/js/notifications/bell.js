// The count of unread notifications. It is asked for only while someone can see it.
import { command, get } from "../api.js";
import { html, redraw } from "../dom.js";
import { player } from "../session.js";

export const MINE = "/players/me/notifications";

const POLL_MS = 60_000;
const FRESH_MS = 15_000;

let [count, whose, askedAt, askedOn] = [0, "", 0, ""];

export const unread = () => count;

export async function recount() {
  const asker = (whose = player?.id ?? "");
  [askedAt, askedOn] = [Date.now(), location.pathname];
  const answer = asker && (await get(`${MINE}/unread`).catch(() => null));
  if (!answer || asker !== whose) return;
  count = answer.count;
  redraw();
}

/** @param {Partial<Schema<"ReadingMarks">>} marks */
export async function markRead(marks) {
  count = (await command("PUT", `${MINE}/read`, marks)).count;
  redraw();
}

function recountIfSeen() {
  const seen = !document.hidden && document.querySelector(".bell");
  if (seen && Date.now() - askedAt > FRESH_MS) recount();
}

setInterval(recountIfSeen, POLL_MS);
document.addEventListener("visibilitychange", recountIfSeen);

/** @returns {View} */
export function bell() {
  if (!player) return null;
  if (player.id !== whose) {
    count = 0;
    recount();
  } else if (location.pathname !== askedOn && Date.now() - askedAt > FRESH_MS) recount();
  const shown = count > 99 ? "99+" : count;
  return html`<a
    class="bell"
    href="/notifications"
    aria-label=${count ? `Notifications, ${shown} unread` : "Notifications"}
    aria-current=${location.pathname.startsWith("/notifications") ? "page" : undefined}
    ><svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4M12 2v2" /></svg
    >${count > 0 && html`<b>${shown}</b>`}</a
  >`;
}
