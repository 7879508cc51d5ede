// The dialog in which a linked wallet signs for what its player is about to spend.
import { ApiError, get, send } from "../api.js";
import { amountOf, millionths } from "../coins/amounts.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { walletChoice } from "./provider.js";
import { Token } from "./token.js";
import { brief, explainBridge, gth } from "./words.js";

/** @param {HTMLDialogElement | null} dialog */
const open = (dialog) => void (dialog && !dialog.open && dialog.showModal());

/**
 * It throws if he would rather not.
 * @param {string} purpose
 * @param {string} amount
 * @param {(view: (() => View) | null) => void} show
 * @returns {Promise<boolean>} false if there was nothing to sign
 */
export async function signFor(purpose, amount, show) {
  const address = location.pathname;
  /** @type {Schema<"Wallet">} */
  const { contract, link } = await get("/players/me/wallet");
  if (location.pathname !== address) throw new Error("You left the page, so nothing was spent.");
  if (!contract || !link) return false;
  const [spent, more] = [millionths(link.spent), millionths(amount)];
  const total = spent + more;
  if (total <= millionths(link.signed)) return false;

  const [token, signing] = [new Token(contract, link.address), new Errand()];
  const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("signing"));
  const cancel = () => dialog().close();
  let [signature, handedIn, closed] = ["", false, false];

  async function sign() {
    signature ||= await token.signSpending(total); // kept, for another try if the bridge is down
    if (closed) return;
    const body = { total: amountOf(total), signature };
    await send("PUT", "/players/me/wallet/spending", body).catch((error) => {
      if (error instanceof ApiError && error.code === "signature_spent") return; // he is asked anew
      if (error instanceof ApiError && error.code === "bad_signature") signature = "";
      explainBridge(error);
    });
    handedIn = true;
    if (!closed) dialog().close();
  }

  /** @param {() => void} onClose */
  const view = (onClose) =>
    html`<dialog id="signing" ref=${open} aria-labelledby="signing-for" onClose=${onClose}>
      <div class="slab">
        <h2 id="signing-for">Sign for ${gth(more)}</h2>
        <p>
          Your coins belong to the wallet ${brief(link.address)}, so it must agree to ${purpose}. It
          signs a total of all that it has ever spent here. That costs no gas.
        </p>
        <table class="roll" aria-label="What you sign">
          <tbody>
            <tr>
              <td>Spent before</td>
              <td class="number">${gth(spent)}</td>
            </tr>
            <tr>
              <td>Spent now</td>
              <td class="number">${gth(more)}</td>
            </tr>
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              <th class="number">${gth(total)}</th>
            </tr>
          </tfoot>
        </table>
        <p class="hint">
          Your wallet shows that in millionths, as <strong>${String(total)}</strong>. Sign no other
          number.
        </p>
        ${walletChoice()}${signing.trouble}
        ${signing.busy && html`<p class="quiet" role="status">Answer in your wallet…</p>`}
        <p class="row">
          <button class="primary" aria-disabled=${signing.busy} onClick=${() => signing.run(sign)}>
            ${signature ? "Hand it in" : "Sign and go on"}
          </button>
          <button onClick=${cancel}>Cancel</button>
        </p>
      </div>
    </dialog>`;

  addEventListener("popstate", cancel);
  await new Promise((done) => show(() => view(() => done((closed = true)))));
  removeEventListener("popstate", cancel);
  show(null);
  if (!handedIn) throw new Error("You cancelled, so nothing was spent.");
  return true;
}
