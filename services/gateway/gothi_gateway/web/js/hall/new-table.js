// The terms of a new table.
import { html, redraw } from "../dom.js";
import { player } from "../session.js";
import { FORMATS, coins, counted, percent, title } from "../words.js";
import { Errand, frame } from "./frame.js";
import { openTable } from "./front.js";

/** The minutes of an unhurried table, which a custom one starts from. */
const MINUTES = { open_comms: 10, order_entry: 0, reconciliation: 0, solitary_analysis: 2 };

const PACES = {
  unhurried: "Up to ten minutes to talk, and two to read the paper.",
  ...FORMATS,
  custom: "Set each phase yourself.",
};

/** @param {string} time a local hour, as `HH:00` */
const utcHour = (time) => new Date(new Date().setHours(Number(time.slice(0, 2)), 0)).getUTCHours();

/** @param {Record<string, string>} fields @returns {Api.NewGame} */
function termsOf(fields) {
  const seconds = Object.entries(MINUTES).map(([it, usual]) => [
    it,
    Number(fields[it] ?? usual) * 60,
  ]);
  const format = fields.format in FORMATS ? fields.format : "custom";
  return {
    format: /** @type {Api.NewGame["format"]} */ (format),
    bots: 7 - Number(fields.people ?? 7),
    open: fields.door === "open",
    stake: fields.stake ?? null,
    min_reliability: Number(fields.min_reliability),
    early_advance: "early_advance" in fields,
    public_chat: "public_chat" in fields,
    substitutes: "substitutes" in fields,
    phases: format === "custom" ? Object.fromEntries(seconds) : null,
    hour: fields.hour ? utcHour(fields.hour) : null,
    break_hour: fields.break_hour ? utcHour(fields.break_hour) : null,
  };
}

const hours = () => Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, "0")}:00`);

const RELIABILITIES = [0, 0.5, 0.7, 0.8, 0.9, 0.95];

const stakeField = () =>
  html`<label
      >Each player’s stake, in GTH
      <input
        name="stake"
        type="number"
        min="0"
        step="any"
        inputmode="decimal"
        required
        defaultValue="1"
    /></label>
    <p class="quiet">
      The pot is seven stakes. Yours is taken now, and comes back if the game never starts.
      ${
        player && !player.guest
          ? `You have ${coins(String(player.vested))} to stake.`
          : html`It needs <a href="/account?invited">an account with a password</a>.`
      }
    </p>`;

/** @returns {Page} */
export function newTablePage() {
  const opening = new Errand();
  let [format, staked] = ["unhurried", false];
  const open = new URLSearchParams(location.search).has("open");
  const toggleStake = () => {
    staked = !staked;
    redraw();
  };
  /** @param {Typed} event */
  const choose = (event) => {
    format = event.currentTarget.value;
    redraw();
  };
  const view = () =>
    frame(
      "Make a table",
      html`<form class="slab" onSubmit=${opening.submit((it) => openTable(termsOf(it)))}>
        <label
          >Who plays
          <select name="people" disabled=${staked} key=${staked}>
            ${(staked ? [7] : open ? [7, 6, 5, 4, 3, 2] : [2, 3, 4, 5, 6, 7, 1]).map(
              (it) =>
                html`<option value=${it}>
                  ${counted(it, "person", "people")}${it < 7 && ` and ${counted(7 - it, "bot")}`}
                </option>`,
            )}
          </select></label
        >
        <fieldset>
          <legend>Who may sit</legend>
          <label class="choice"
            ><input type="radio" name="door" value="invited" defaultChecked=${!open} /> Only those
            who get its link</label
          >
          <label class="choice"
            ><input type="radio" name="door" value="open" defaultChecked=${open} /> Anyone: it is
            listed in the lobby</label
          >
        </fieldset>
        <label
          >Least reliability: the share of turns with a sheet. Newcomers pass
          <select name="min_reliability">
            ${RELIABILITIES.map((it) => html`<option value=${it}>${it ? percent(it) : "any"}</option>`)}
          </select></label
        >
        <label class="choice"
          ><input type="checkbox" checked=${staked} onChange=${toggleStake} /> Play for coins</label
        >
        ${staked && stakeField()}
        <fieldset>
          <legend>Pace</legend>
          ${Object.entries(PACES).map(
            ([name, pace]) =>
              html`<label class="choice">
                <input
                  type="radio"
                  name="format"
                  value=${name}
                  checked=${name === format}
                  onChange=${choose}
                />
                <span><strong>${title(name)}</strong> <span class="quiet">${pace}</span></span>
              </label>`,
          )}
        </fieldset>
        ${
          format === "custom" &&
          html`<div class="fields">
            ${Object.entries(MINUTES).map(
              ([phase, minutes]) =>
                html`<label
                  >${title(phase)}, minutes
                  <input
                    name=${phase}
                    type="number"
                    min="0"
                    step="any"
                    required
                    defaultValue=${minutes}
                /></label>`,
            )}
          </div>`
        }
        ${
          format === "serial" &&
          html`<label
            >Talk opens each day at about, your time
            <select name="hour">
              ${hours().map((it) => html`<option defaultSelected=${it === "10:00"}>${it}</option>`)}
            </select></label
          >`
        }
        ${
          format === "immersion" &&
          html`<label
            >A ten-hour night break from about, your time
            <select name="break_hour">
              <option value="">no break</option>
              ${hours().map((it) => html`<option>${it}</option>`)}
            </select></label
          >`
        }
        <label class="choice"
          ><input type="checkbox" name="early_advance" defaultChecked /> A phase ends as soon as all
          are ready</label
        >
        <label class="choice"
          ><input type="checkbox" name="public_chat" /> Anyone may read the chat after the
          end</label
        >
        <label class="choice"
          ><input type="checkbox" name="substitutes" defaultChecked /> A seat that falls silent goes
          to ${staked ? "a substitute" : "a bot"}</label
        >
        ${opening.trouble}
        <button class="primary">Make the table</button>
      </form>`,
    );
  return { title: () => "Make a table · Gothi", view };
}
