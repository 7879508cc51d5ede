// The terms of a private table.
import { html, redraw } from "../dom.js";
import { FORMATS, counted, title } from "../words.js";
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
    bots: 7 - Number(fields.people),
    early_advance: "early_advance" in fields,
    public_chat: "public_chat" in fields,
    phases: format === "custom" ? Object.fromEntries(seconds) : null,
    hour: fields.hour ? utcHour(fields.hour) : null,
    break_hour: fields.break_hour ? utcHour(fields.break_hour) : null,
  };
}

const hours = () => Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, "0")}:00`);

/** @returns {Page} */
export function newTablePage() {
  const opening = new Errand();
  let format = "unhurried";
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
          <select name="people">
            ${[2, 3, 4, 5, 6, 7, 1].map(
              (it) =>
                html`<option value=${it}>
                  ${counted(it, "person", "people")}${it < 7 && ` and ${counted(7 - it, "bot")}`}
                </option>`,
            )}
          </select></label
        >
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
        ${opening.trouble}
        <button class="primary">Make the table</button>
      </form>`,
    );
  return { title: () => "Make a table · Gothi", view };
}
