// The chain's terms as a player reads them.
import { ApiError, causeOf } from "../api.js";
import { amountOf } from "../coins/amounts.js";
import { html } from "../dom.js";
import { coins } from "../words.js";

/** @type {Record<number, string>} */
const CHAINS = { 1: "Ethereum", 11155111: "Sepolia" };

/** @param {number} id */
export const chainName = (id) => CHAINS[id] ?? `chain ${id}`;

/** @param {bigint} count of millionths */
export const gth = (count) => coins(amountOf(count));

/** @param {string} address */
export const brief = (address) => `${address.slice(0, 6)}…${address.slice(-4)}`;

/** An address or a command, which one click selects. @param {string} text */
export const verbatim = (text) => html`<code class="verbatim">${text}</code>`;

/** @param {string} address */
export const proofFile = (address) => `gothi-proof-${address.slice(0, 10)}.json`;

/** The cause of a failed request to the bridge. @param {unknown} error */
export const bridgeTrouble = (error) =>
  error instanceof ApiError && error.status > 500
    ? "The server’s bridge to the chain is down. Nothing is lost. Try again later."
    : causeOf(error);

/** @param {unknown} error @returns {never} */
export function explainBridge(error) {
  if (error instanceof ApiError) error.message = bridgeTrouble(error);
  throw error;
}
