// The sheet at a glance, with its gifts and its warnings.
import { html } from "../dom.js";
import { warnings } from "../game/futility.js";
import { counted, kinsmenWords, listed, skaldWords, title } from "../words.js";
import { nameView } from "./marks.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function ordersPanel(table) {
  const { game, ring } = table;
  const { draft } = game;
  const open = game.takesOrders;
  const companies = game.holdings(game.me);
  const { skald, pledges } = draft.sheet;
  const futile = open ? warnings(game) : [];
  return html`
    <h2>You are ${nameView(ring, game.me ?? "")}</h2>
    <p class="quiet">
      ${
        open
          ? "Tap a Longhouse to give an order. Nobody sees it until the turn ends."
          : "No orders can be given in this phase."
      }
    </p>
    ${game.view.phase === "order_entry" && html`<p class="hint">Talk is over. This is a last moment to change your orders.</p>`}
    ${secrets(table)}
    <ul class="sheet" aria-label="Your orders">
      ${companies.map(
        (company) =>
          html`<li key=${company}>
            <span class="who">Company ${company}</span>
            <span class="what">${kinsmenWords(draft.orderOf(company))}</span>
            ${
              open &&
              draft.sheet.kinsmen[company] &&
              html`<button
                aria-label="Take back the order of ${company}"
                onClick=${() => draft.set("kinsmen", company, null)}
              >
                Undo
              </button>`
            }
          </li>`,
      )}
      <li>
        <span class="who">Skald</span>
        <span class="what">${skald ? skaldWords(skald) : html`<em>Idle</em>`}</span>
        ${
          open &&
          html`<button
            class=${skald ? "" : "urge"}
            aria-label="${skald ? "Change" : "Choose"} the Skald’s order"
            onClick=${() => table.show("skald")}
          >
            ${skald ? "Change" : "Choose"}
          </button>`
        }
      </li>
      ${Object.entries(pledges).map(
        ([partner, level]) =>
          html`<li key=${partner}>
            <span class="who">Pledge</span><span class="what">${title(level)}, to ${partner}</span>
            ${
              open &&
              html`<button
                aria-label="Take back the pledge to ${partner}"
                onClick=${() => draft.set("pledges", partner, null)}
              >
                Undo
              </button>`
            }
          </li>`,
      )}
    </ul>
    ${futile.map((it) => html`<p class="warning">${it}</p>`)} ${open && unguarded(game)}
    ${open && giftsView(table)} ${standings(table)}
  `;
}

/** @param {Table} table */
function secrets({ game }) {
  const falls = game.you?.hidden_falls ?? [];
  return falls.map(
    ({ puppet, puppeteer }) =>
      html`<p class="secret">
        ${puppet} has fallen, and the Report hid it. This turn
        ${puppeteer === game.me ? "you write" : `${puppeteer} writes`} as ${puppet}.
      </p>`,
  );
}

/** @param {import("../game/game.js").Game} game */
function unguarded(game) {
  const held = game.holdings(game.me);
  const empty = held.filter(
    (it) => !held.some((company) => game.draft.orderOf(company).longhouse === it),
  );
  return (
    empty.length > 0 &&
    html`<p class="hint">No company of yours guards ${listed(empty)} this turn.</p>`
  );
}

/** @param {Table} table */
function giftsView({ game }) {
  const offered = Object.entries(game.options?.gifts ?? {});
  const { gifts } = game.draft.sheet;
  const lastOne = Object.keys(gifts).length === offered.length - 1;
  if (!offered.length) return null;
  return html`<h3>Gifts</h3>
    <p class="quiet">
      A Longhouse and its company change hands after the battles. You must keep one.
    </p>
    <div class="fields">
      ${offered.map(
        ([longhouse, receivers]) =>
          html`<label key=${longhouse}
            >Give ${longhouse} to
            <select
              value=${gifts[longhouse] ?? ""}
              disabled=${lastOne && !gifts[longhouse]}
              onChange=${(/** @type {Typed} */ event) =>
                game.draft.set("gifts", longhouse, event.currentTarget.value || null)}
            >
              <option value="">nobody</option>
              ${receivers.map((it) => html`<option value=${it}>${it}</option>`)}
            </select>
          </label>`,
      )}
    </div>`;
}

/** @param {Table} table */
function standings({ game, ring }) {
  const ranked = game.names.toSorted(
    (one, other) => game.holdings(other).length - game.holdings(one).length,
  );
  /** @param {string} name */
  const tie = (name) => {
    const comm = game.you?.comms.find((it) => it.partner === name);
    if (name === game.me) return "you";
    return comm ? title(comm.relationship) : game.living.includes(name) ? "no Comm" : "";
  };
  return html`<h3>The seven</h3>
    <table class="standings">
      <thead class="unseen">
        <tr>
          <th>Gothi</th>
          <th>Holds</th>
          <th>To you</th>
        </tr>
      </thead>
      <tbody>
        ${ranked.map((name) => {
          const held = game.holdings(name).length;
          return html`<tr key=${name}>
            <th scope="row">${nameView(ring, name, held ? name : null)}</th>
            <td>${held ? counted(held, "Longhouse") : "vanquished"}</td>
            <td class="quiet">${tie(name)}</td>
          </tr>`;
        })}
      </tbody>
    </table>`;
}
