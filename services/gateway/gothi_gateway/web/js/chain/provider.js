// The browser's Ethereum wallets: EIP-1193 providers, found by EIP-6963 or as `window.ethereum`.
import { html, redraw } from "../dom.js";
import { keep, recall } from "../storage.js";
import { brief, chainName } from "./words.js";

/**
 * @typedef {object} Provider
 * @property {(call: {method: string, params?: unknown}) => Promise<any>} request
 * @property {(event: string, listener: () => void) => void} [on]
 */

/** By their reverse domain names. @type {Map<string, {name: string, provider: Provider}>} */
const announced = new Map();
let chosen = recall("chain.wallet", "");

/** It has a `change` when a wallet comes, is chosen, or goes to another chain. */
export const wallets = new EventTarget();
const changed = () => void wallets.dispatchEvent(new Event("change"));

/** @returns {Provider | undefined} */
const injected = () => Reflect.get(window, "ethereum");

addEventListener("eip6963:announceProvider", (event) => {
  const { info, provider } = /** @type {CustomEvent} */ (event).detail;
  if (announced.has(info.rdns)) return;
  announced.set(info.rdns, { name: info.name, provider });
  provider.on?.("chainChanged", changed);
  changed();
  redraw();
});
dispatchEvent(new Event("eip6963:requestProvider"));
if (!announced.size) injected()?.on?.("chainChanged", changed);

const provider = () =>
  (announced.get(chosen) ?? [...announced.values()][0])?.provider ?? injected();

export const hasWallet = () => Boolean(provider());

export const NO_WALLET =
  "This browser has no Ethereum wallet. Add one, or open this page in your wallet’s own browser.";

/** Nothing, unless there is a choice. */
export function walletChoice() {
  /** @param {Typed} event */
  const choose = (event) => {
    keep("chain.wallet", (chosen = event.currentTarget.value));
    changed();
  };
  return (
    announced.size > 1 &&
    html`<label
      >Which of this browser’s wallets
      <select onChange=${choose}>
        ${[...announced].map(
          ([id, { name }]) => html`<option value=${id} selected=${id === chosen}>${name}</option>`,
        )}
      </select></label
    >`
  );
}

/** Those of EIP-1193 and EIP-1474. @type {Record<number, string>} */
const REFUSALS = {
  4001: "You declined in your wallet, so nothing was done.",
  4100: "Your wallet has not let this site in. Unlock it, and try again.",
  4200: "Your wallet cannot do that.",
  4900: "Your wallet is offline. Try again when it is back.",
  4901: "Your wallet cannot reach the chain. Try again later.",
  [-32002]: "Your wallet is asking you something already. Open it, and answer that first.",
};

export class WalletError extends Error {
  /** @param {any} cause whatever the wallet threw */
  constructor(cause) {
    const said = String(cause?.message ?? cause);
    super(
      /insufficient funds/i.test(said)
        ? "Your wallet has too little of the chain’s own coin to pay for gas."
        : (REFUSALS[cause?.code] ?? `Your wallet says: ${said.slice(0, 200)}`),
    );
    this.code = cause?.code;
    /** Each wallet has its own place for the reason of a revert. */
    this.details = `${said} ${JSON.stringify(cause?.data ?? "")}`;
  }
}

/** @param {string} method @param {unknown} [params] @returns {Promise<any>} */
export async function ask(method, params = []) {
  const wallet = provider();
  if (!wallet) throw new Error(NO_WALLET);
  try {
    return await wallet.request({ method, params });
  } catch (error) {
    throw new WalletError(error);
  }
}

/** @param {number | bigint} number */
export const hex = (number) => `0x${number.toString(16)}`;

/** @param {string} text */
export const hexOfText = (text) =>
  [...new TextEncoder().encode(text)].map((it) => it.toString(16).padStart(2, "0")).join("");

/** @param {number} chain */
export const isOn = async (chain) => Number(await ask("eth_chainId")) === chain;

/** @param {number} chain */
export async function switchTo(chain) {
  if (await isOn(chain)) return;
  const name = chainName(chain);
  await ask("wallet_switchEthereumChain", [{ chainId: hex(chain) }]).catch((error) => {
    if (error.code === 4902)
      throw new Error(`Your wallet does not know ${name}. Add that network to it, and try again.`);
    if (error.code === -32002) throw error;
  });
  // A wallet may say yes and stay where it is.
  if (!(await isOn(chain)))
    throw new Error(`Your wallet is on another chain, so nothing was done. Switch it to ${name}.`);
}

/**
 * The account to act as, once the wallet has let us in and is on the chain.
 * @param {number} chain
 * @param {string} [linked] the only one that will do
 */
export async function connect(chain, linked) {
  /** @type {string[]} */
  const accounts = (await ask("eth_requestAccounts")).map((/** @type {string} */ it) =>
    it.toLowerCase(),
  );
  if (!accounts.length) throw new Error(REFUSALS[4100]);
  if (linked && !accounts.includes(linked))
    throw new Error(
      `Your wallet is on the account ${brief(accounts[0])}. Select the linked one, ${brief(linked)}, and try again.`,
    );
  await switchTo(chain);
  return linked ?? accounts[0];
}
