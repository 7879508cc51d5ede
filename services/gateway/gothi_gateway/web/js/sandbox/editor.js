// Changing the position itself: who holds what, who talks to whom, and each Skald's points.
import { html } from "../dom.js";
import { nameView } from "../table/marks.js";
import { title } from "../words.js";
import { joins } from "./positions.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */

const TREES = /** @type {const} */ (["diplomat", "spy", "battlelord"]);
const PLEDGES = /** @type {const} */ (["contact", "allies", "defense_pact"]);

/** @param {Sandbox} sandbox @param {View} chooser of the Gothi in hand */
export function positionPanel(sandbox, chooser) {
  const { game, ring, state } = sandbox;
  const { turn, seed } = state.position;
  return html`
    <h2>The Longhouses</h2>
    <p class="quiet">An order that a change makes illegal is taken off its sheet.</p>
    ${game.names.map(
      (name) =>
        html`<div class="holding" key=${name}>
          ${nameView(ring, name, game.holder(name))} ${holderFields(sandbox, name)}
        </div>`,
    )}
    <h2>Points and Comms</h2>
    ${chooser} ${game.me && [pointsView(sandbox, game.me), commsView(sandbox, game.me)]}
    <h2>The game</h2>
    <div class="fields">
      <label>Turn ${count(turn, 1, (turn) => sandbox.edit(() => ({ turn })))}</label>
      <label
        >Seed of the draws
        <input
          maxlength="200"
          ref=${showing(seed)}
          onChange=${(/** @type {Typed} */ { currentTarget: { value } }) => sandbox.edit(() => ({ seed: value }))}
        />
      </label>
      <button onClick=${() => sandbox.load(() => ({ gothi: game.names }))}>
        Back to the opening
      </button>
    </div>
  `;
}

/** @param {Sandbox} sandbox @param {string} name */
export function holderFields(sandbox, name) {
  const { owner, compromised } = sandbox.state.position.longhouses[name];
  /** @param {Partial<Api.Longhouses[string]>} parts */
  const change = (parts) =>
    sandbox.edit(({ longhouses }) => ({
      longhouses: { ...longhouses, [name]: { ...longhouses[name], ...parts } },
    }));
  return html`<select
      aria-label="Holder of ${name}"
      value=${owner ?? ""}
      onChange=${(/** @type {Typed} */ event) => change({ owner: event.currentTarget.value || null })}
    >
      ${sandbox.game.names.map((it) => html`<option value=${it}>${it}</option>`)}
      <option value="">nobody</option>
    </select>
    <button
      aria-label="${name} is breached"
      aria-pressed=${compromised}
      onClick=${() => change({ compromised: !compromised })}
    >
      Breached
    </button>`;
}

/** A field keeps what he is typing, whatever is redrawn meanwhile. @param {string | number} value */
const showing = (value) => (/** @type {HTMLInputElement | null} */ field) => {
  if (field && field.defaultValue !== String(value))
    field.value = field.defaultValue = String(value);
};

/** @param {number} value @param {number} least @param {(to: number) => void} set @param {string} [label] */
function count(value, least, set, label) {
  const change = (/** @type {Typed} */ { currentTarget: field }) =>
    field.reportValidity() ? set(field.valueAsNumber) : (field.value = field.defaultValue);
  return html`<input
    type="number"
    inputmode="numeric"
    required
    min=${least}
    max="9999"
    aria-label=${label}
    ref=${showing(value)}
    onChange=${change}
  />`;
}

/** @param {Sandbox} sandbox @param {string} me */
function pointsView(sandbox, me) {
  const { points, ruleset } = sandbox.state.position;
  return html`<div class="points" key=${me}>
      ${TREES.map(
        (tree) =>
          html`<label
            >${title(tree)}
            ${count(points[me][tree], 0, (to) =>
              sandbox.edit(({ points }) => ({
                points: { ...points, [me]: { ...points[me], [tree]: to } },
              })),
            )}
          </label>`,
      )}
    </div>
    <p class="quiet">${ruleset.elite_points} in a tree bring its rank.</p>`;
}

/** @param {Sandbox} sandbox @param {string} me */
function commsView(sandbox, me) {
  const { game, ring, state } = sandbox;
  return game.living
    .filter((it) => it !== me)
    .map((other) => {
      const comm = state.position.comms.find((it) => joins(it.between, me, other));
      const level = game.you?.comms.find((it) => it.partner === other)?.relationship ?? "";
      /** @param {Api.Position["comms"]} comms @param {{lines?: number} | null} parts */
      const withComm = (comms, parts) => {
        const old = comms.find((it) => joins(it.between, me, other));
        const fresh = {
          between: /** @type {Api.Pair} */ ([me, other]),
          lines: 1,
          earlier_lines: 0,
        };
        return [
          ...comms.filter((it) => it !== old),
          ...(parts ? [{ ...(old ?? fresh), ...parts }] : []),
        ];
      };
      const relate = (/** @type {Typed} */ { currentTarget: { value } }) => {
        const to = PLEDGES.find((it) => it === value);
        sandbox.edit(({ comms, pledges }) => ({
          comms: withComm(comms, to ? {} : null),
          pledges: {
            ...pledges,
            [me]: { ...pledges[me], [other]: to ?? "contact" },
            [other]: { ...pledges[other], [me]: to ?? "contact" },
          },
        }));
      };
      const talk = (/** @type {number} */ lines) =>
        sandbox.edit(({ comms }) => ({ comms: withComm(comms, { lines }) }));
      return html`<div class="holding" key="${me} ${other}">
        ${nameView(ring, other)}
        <select aria-label="Comm with ${other}" value=${level} onChange=${relate}>
          <option value="">no Comm</option>
          ${PLEDGES.map((it) => html`<option value=${it}>${title(it)}</option>`)}
        </select>
        ${comm && html`<span class="said">${count(comm.lines, 0, talk, `Lines with ${other} this turn`)} lines</span>`}
      </div>`;
    });
}
