// What he is told, and where.
import { command, get } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Later } from "../later.js";
import { announce } from "../notices.js";
import { title } from "../words.js";
import { MINE, recount } from "./bell.js";
import { newsFrame } from "./frame.js";
import { mailSection } from "./mail.js";
import { pushSection } from "./push.js";

/**
 * @typedef {Schema<"NotificationSetup">} Setup
 * @typedef {Partial<Setup["preferences"]>} Changes
 */

/** @type {Record<string, string>} */
const GROUPS = {
  game_started: "A game begins",
  report: "A Report is out",
  message: "Someone writes to me",
  deadline: "The deadline is near, and I have sent no sheet",
  game_ended: "A game ends",
  seat: "My seat is offered or taken",
  table: "Roll calls and cancelled tables",
  tournament: "Tournaments",
  court: "Jury duty and my cases",
  forum: "Replies in the forums",
  penalty: "Penalties",
  coins: "Coins are sent to me",
  other: "Anything else",
};

/** @returns {Page} */
export function settingsPage() {
  const load = () => get(`${MINE}/setup`);
  /** @type {Later<Setup>} */
  const setup = new Later(load);
  const reload = async () => void Object.assign(setup.value ?? {}, await load());
  const saving = new Errand();
  let saved = Promise.resolve();

  /** Shown at once, and sent in order. @param {Changes} changes */
  function choose(changes) {
    const now = /** @type {Setup} */ (setup.value).preferences;
    Object.assign(now, changes, { channels: { ...now.channels, ...changes.channels } });
    redraw();
    const save = async () => {
      await command("PUT", `${MINE}/preferences`, changes).catch(async (error) => {
        await reload();
        throw error;
      });
      announce("Saved.");
    };
    saved = saved.then(() => saving.run(save));
    return saved;
  }

  const [mail, push] = [mailSection(reload, choose), pushSection(reload)];

  /** @param {Setup} it */
  function choices(it) {
    const channels = it.sends_mail ? ["app", "mail", "push"] : ["app", "push"];
    /** @param {string} group @param {readonly string[]} chosen @param {string} channel */
    function box(group, chosen, channel) {
      const [on, others] = [chosen.includes(channel), chosen.filter((one) => one !== channel)];
      const toggle = () => choose({ channels: { [group]: on ? others : [...others, channel] } });
      return html`<td>
        <input
          type="checkbox"
          aria-label="${GROUPS[group] ?? title(group)}: ${channel}"
          checked=${on}
          onChange=${toggle}
        />
      </td>`;
    }
    return html`<table class="roll channels">
      <thead>
        <tr>
          <th>When</th>
          ${channels.map((channel) => html`<th>${title(channel)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${Object.entries(it.preferences.channels).map(
          ([group, chosen]) =>
            html`<tr key=${group}>
              <th scope="row">${GROUPS[group] ?? title(group)}</th>
              ${channels.map((channel) => box(group, chosen, channel))}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  /** @param {Api.Player} me */
  const view = (me) =>
    setup.show(
      (it) =>
        html`${mail(it, me)}${push(it)}
          <h2>What you are told</h2>
          ${saving.trouble}${choices(it)}`,
    );
  return {
    title: () => "Notification settings · Gothi",
    view: () => newsFrame(view),
    close: () => void saved.then(recount),
  };
}
