// The terms of play, as the forms of a table and of a tournament ask for them.
import { html, redraw } from "../dom.js";
import { FORMATS, title } from "../words.js";

/** The minutes of an unhurried table, which a custom one starts from. */
const MINUTES = { open_comms: 10, order_entry: 0, reconciliation: 0, solitary_analysis: 2 };

const PACES = {
  unhurried: "Up to ten minutes to talk, and two to read the paper.",
  ...FORMATS,
  custom: "Set each phase yourself.",
};

/** @param {string} time a local hour, as `HH:00` */
const utcHour = (time) => new Date(new Date().setHours(Number(time.slice(0, 2)), 0)).getUTCHours();

const hours = () => Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, "0")}:00`);

/** @param {Record<string, string>} fields */
export function termsOfPlay(fields) {
  const seconds = Object.entries(MINUTES).map(([it, usual]) => [
    it,
    Number(fields[it] ?? usual) * 60,
  ]);
  const format = fields.format in FORMATS ? fields.format : "custom";
  return {
    format: /** @type {Api.NewGame["format"]} */ (format),
    early_advance: "early_advance" in fields,
    public_chat: "public_chat" in fields,
    substitutes: "substitutes" in fields,
    phases: format === "custom" ? Object.fromEntries(seconds) : null,
    hour: fields.hour ? utcHour(fields.hour) : null,
    break_hour: fields.break_hour ? utcHour(fields.break_hour) : null,
  };
}

/** The fields, for a form to draw. `standIn` is who takes a silent seat. */
export function termsFields() {
  let format = "unhurried";
  /** @param {Typed} event */
  const choose = (event) => {
    format = event.currentTarget.value;
    redraw();
  };
  return (/** @type {string} */ standIn) =>
    html`<fieldset>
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
        ><input type="checkbox" name="public_chat" /> Anyone may read the chat after the end</label
      >
      <label class="choice"
        ><input type="checkbox" name="substitutes" defaultChecked /> A seat that falls silent goes
        to ${standIn}</label
      >`;
}
