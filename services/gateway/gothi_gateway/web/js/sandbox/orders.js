// Everyone's orders, with those of the Gothi in hand open to change.
import { html } from "../dom.js";
import { nameView } from "../table/marks.js";
import { giftsView, sheetView } from "../table/sheet.js";
import { kinsmenWords, skaldWords, title } from "../words.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */

/** @param {Sandbox} sandbox */
export function ordersPanel(sandbox) {
  const { game, ring } = sandbox;
  if (!game.me)
    return html`<p class="quiet">Nobody is living. Tap a Longhouse to give it a holder.</p>`;
  return html`
    ${originView(sandbox)}
    <h2>The orders of ${nameView(ring, game.me)}</h2>
    <p class="quiet">
      Choose a Gothi under the board, and tap a Longhouse. Nothing here touches a game.
    </p>
    ${sheetView(sandbox, () => sandbox.show("skald"))} ${giftsView(sandbox)} ${pledgesView(sandbox)}
    <h3>The others</h3>
    <ul class="others">
      ${game.living.filter((it) => it !== game.me).map((it) => otherView(sandbox, it))}
    </ul>
  `;
}

/** @param {Sandbox} sandbox */
function originView({ origin, canUndo }) {
  if (!origin) return null;
  const { turn, assumed } = origin;
  if (!assumed.length)
    return html`<p class="hint">
      This began as turn ${turn} truly stood, with the orders that were given.
    </p>`;
  return html`<details class="hint assumed" open=${!canUndo}>
    <summary>This began as you saw turn ${turn}. What it assumes:</summary>
    <ul>
      ${assumed.map((it) => html`<li>${it}</li>`)}
    </ul>
  </details>`;
}

/** @param {Sandbox} sandbox */
function pledgesView({ game: { options, draft } }) {
  const offered = Object.entries(options?.pledges ?? {});
  if (!offered.length) return null;
  return html`<details class="pledging">
    <summary>Change a pledge, from the next turn</summary>
    <div class="fields">
      ${offered.map(
        ([partner, levels]) =>
          html`<label key=${partner}
            >To ${partner}
            <select
              value=${draft.sheet.pledges[partner] ?? ""}
              onChange=${(/** @type {Typed} */ { currentTarget: { value } }) =>
                draft.set("pledges", partner, /** @type {Api.Pledge} */ (value) || null)}
            >
              <option value="">no change</option>
              ${levels.map((it) => html`<option value=${it}>${title(it)}</option>`)}
            </select>
          </label>`,
      )}
    </div>
  </details>`;
}

/** @param {Sandbox} sandbox @param {string} gothi */
function otherView(sandbox, gothi) {
  const { kinsmen = {}, skald, gifts = {}, pledges = {} } = sandbox.state.orders[gothi] ?? {};
  const words = [
    ...Object.values(kinsmen).map(kinsmenWords),
    ...(skald ? [skaldWords(skald)] : []),
    ...Object.entries(gifts).map(([longhouse, to]) => `Give ${longhouse} to ${to}`),
    ...Object.entries(pledges).map(([to, level]) => `Pledge ${title(level)} to ${to}`),
  ];
  return html`<li key=${gothi}>
    <button onClick=${() => (sandbox.playAs(gothi), sandbox.show("orders"))}>
      ${nameView(sandbox.ring, gothi)}
      <span>${words.join(" · ") || html`<em class="quiet">Stays at home</em>`}</span>
    </button>
  </li>`;
}
