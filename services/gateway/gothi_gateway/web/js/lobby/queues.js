// The queues, with how many wait in each.
import { get } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Later } from "../later.js";
import { joinQueue, leaveQueue, player } from "../session.js";
import { FORMATS, localHour, paceWords } from "../words.js";
import { rollCallProgress } from "./roll-call.js";

/** @typedef {Schema<"LobbyQueue">} Queue */

const USUAL_HOUR = 10;

/** @param {Queue} queue */
const minuteOfDay = ({ hour }) => {
  const start = new Date(new Date().setUTCHours(hour ?? 0, 0));
  return 60 * start.getHours() + start.getMinutes();
};

/** @param {Queue} queue */
const waitWords = ({ waiting }) =>
  waiting < 7 ? "Waiting for seven. You will be called." : "There are enough for a table.";

export function queuesSection() {
  /** One for each press, so that a quick hand loses none. Only the last one's trouble is shown. */
  let errand = new Errand();
  /** @type {Later<{items: Queue[]}>} */
  const queues = new Later(() => get("/lobby/queues"));
  let [chosen, asked] = [USUAL_HOUR, 0];

  async function refresh() {
    const mine = ++asked;
    const page = await get("/lobby/queues");
    if (queues.value && mine === asked) queues.value.items = page.items;
  }

  /** @param {Queue} queue @param {string} label */
  function button({ format, hour, joined }, label) {
    if (!player || player.guest) return null;
    const toggle = () => (joined ? leaveQueue : joinQueue)(format, hour).then(refresh);
    return html`<button
      class=${joined ? "urge" : ""}
      aria-label="${joined ? "Leave" : "Join"} ${label}"
      onClick=${() => (errand = new Errand()).run(toggle)}
    >
      ${joined ? "Leave" : "Join"}
    </button>`;
  }

  /** @param {Queue} queue */
  const row = (queue) =>
    html`<li key=${`${queue.format} ${queue.hour}`}>
      <span
        ><strong>${paceWords(queue)}</strong> <span class="badge">${queue.waiting} waiting</span
        ><small>${queue.joined ? waitWords(queue) : FORMATS[queue.format]}</small></span
      >
      ${button(queue, `the ${paceWords(queue)} queue`)}
    </li>`;

  /** Of the 24 Serial queues only those with someone in them have a row. @param {Queue[]} hours */
  function anyHour(hours) {
    const queue = hours.find((it) => it.hour === chosen);
    const choose = (/** @type {Typed} */ event) => {
      chosen = Number(event.currentTarget.value);
      redraw();
    };
    return html`<li key="serial">
      <span
        ><label class="serial-hour"
          ><strong>Serial at</strong>
          <select value=${chosen} onChange=${choose}>
            ${hours.map((it) => html`<option value=${it.hour}>${localHour(it.hour ?? 0)}</option>`)}
          </select></label
        ><small>${FORMATS.serial} Talk opens at this hour, your time.</small></span
      >
      ${queue && button(queue, "the Serial queue")}
    </li>`;
  }

  const view = () =>
    html`<h2>The queue</h2>
      <p>
        Seven strangers play for 7 GothiCoin, and it costs nothing to sit.
        ${
          (player === null || player?.guest) &&
          html`It needs <a href="/account?invited">an account with a password</a>.`
        }
      </p>
      ${errand.trouble}${rollCallProgress(null)}
      ${queues.show(({ items }) => {
        const hours = items.filter((it) => it.hour !== null);
        hours.sort((a, b) => minuteOfDay(a) - minuteOfDay(b));
        const rows = [
          ...items.filter((it) => it.hour === null),
          ...hours.filter((it) => it.waiting),
        ];
        return html`<ul class="listing" aria-label="Queues">
          ${[...rows.map(row), anyHour(hours)]}
        </ul>`;
      })}`;

  return { view, refresh };
}
