// The sheet at a glance, with its gifts and its warnings.
import { html } from "../dom.js";
import { counted, listed, title } from "../words.js";
import { nameView } from "./marks.js";
import { giftsView, sheetView } from "./sheet.js";
import { whatIfLink } from "./what-if.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function ordersPanel(table) {
  const { game, ring } = table;
  const open = game.takesOrders;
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
    ${secrets(table)} ${sheetView(table, () => table.show("skald"))} ${open && unguarded(game)}
    ${open && giftsView(table)} ${standings(table)} ${whatIfLink(game)}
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
