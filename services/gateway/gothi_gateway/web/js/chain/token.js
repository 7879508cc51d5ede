// GothiCoin.vy, as one account calls it through the browser's wallet. Amounts are in millionths.
import { millionths } from "../coins/amounts.js";
import { ask, connect, hex, hexOfText, WalletError } from "./provider.js";
import { chainName } from "./words.js";

/** The first four bytes of each signature's Keccak hash, which a browser cannot compute. */
const SELECTORS = {
  balanceOf: "70a08231",
  claim: "6dbab977",
  deposit: "b6b55f25",
  escape: "b797ffe9",
  mark_at: "5cc835db",
  refund: "fa89401a",
  refunded: "c033a490",
  status: "200d2ed2",
};
const FINAL_READ = 10; // its place in the contract's `Status`
const LAST_REQUEST = 2n ** 256n - 1n;

/** The contract's reasons. The first that is found counts. */
const REVERTS = {
  "too few tokens": "Your wallet has too few tokens for that.",
  "claimed already": "That withdrawal is claimed already.",
  "escaped already": "Those coins are in your wallet already.",
  "refunded already": "Those deposits are back in your wallet already.",
  "not final": "That checkpoint is not final yet, as your wallet sees the chain. Try again soon.",
  "not frozen": "The chain is not frozen, as your wallet sees it. Try again soon.",
  "bad proof": "The contract does not accept the server’s proof. Use the one that you saved.",
  frozen: "The chain is frozen, and takes no deposit.",
};

/** @param {unknown} error */
const reasonOf = (error) =>
  error instanceof WalletError
    ? Object.entries(REVERTS).find(([it]) =>
        [it, hexOfText(it)].some((form) => error.details.includes(form)),
      )
    : undefined;

/** @typedef {bigint | number | string} Word */

/** @param {keyof typeof SELECTORS} name @param {...Word} words */
const encode = (name, ...words) =>
  `0x${SELECTORS[name]}${words.map((it) => BigInt(it).toString(16).padStart(64, "0")).join("")}`;

export class Token {
  /** @param {Schema<"Contract">} contract @param {string} owner */
  constructor(contract, owner) {
    this.contract = contract;
    this.owner = owner;
  }

  /** @param {bigint} amount */
  deposit = (amount) => encode("deposit", amount);
  /** @param {Schema<"Proof">} proof */
  claim = (proof) => encode("claim", proof.checkpoint, ...this.#branch(proof, 1));
  /** @param {Schema<"Proof">} proof */
  escape = (proof) => encode("escape", ...this.#branch(proof, 0));
  refund = () => encode("refund", this.owner);

  /**
   * A leaf, and then its siblings: their offset in bytes, their count and themselves.
   * @param {Schema<"Proof">} proof
   * @param {number} before how many words the call has before these
   */
  #branch({ balance, withdrawal, spent, siblings }, before) {
    const leaf = [this.owner, ...[balance, withdrawal, spent].map(millionths)];
    const nodes = siblings.flatMap((it) => [
      it.hash,
      millionths(it.balances),
      millionths(it.withdrawals),
    ]);
    return [...leaf, 32 * (before + leaf.length + 1), siblings.length, ...nodes];
  }

  /** @param {string} data @returns {Promise<string>} */
  #call = (data) =>
    ask("eth_call", [{ from: this.owner, to: this.contract.address, data }, "latest"]);

  /** @param {keyof typeof SELECTORS} name @param {...Word} words */
  async #read(name, ...words) {
    const answer = (await this.#call(encode(name, ...words))).slice(2).match(/.{64}/g);
    if (answer) return answer.map((it) => BigInt(`0x${it}`));
    throw new Error(`Your wallet finds no GothiCoin on its ${chainName(this.contract.chain_id)}.`);
  }

  async balance() {
    return (await this.#read("balanceOf", this.owner))[0];
  }

  /** In the account's whole life, or up to one of the contract's requests. */
  async deposited(request = LAST_REQUEST) {
    return (await this.#read("mark_at", this.owner, request))[1];
  }

  /** The deposits that no final checkpoint has, and that have not been given back. */
  async refundable() {
    if ((await this.#read("refunded", this.owner))[0]) return 0n;
    const counted = await this.deposited((await this.#read("status"))[FINAL_READ]);
    return (await this.deposited()) - counted;
  }

  /** The contract keeps that by the leaf's hash, so we try it. @param {Schema<"Proof">} proof */
  hasEscaped = (proof) =>
    this.#call(this.escape(proof)).then(
      () => false,
      (error) => reasonOf(error)?.[0] === "escaped already",
    );

  /**
   * It is tried first, so that what would fail costs no gas.
   * @param {string} data
   * @returns {Promise<string>} the transaction's hash
   */
  async send(data) {
    const { chain_id: chain, address: to } = this.contract;
    const from = await connect(chain, this.owner);
    try {
      await this.balance(); // a call to an address with no contract would pass
      await this.#call(data);
      // With `chainId` the wallet refuses, if it has been switched since we looked.
      return await ask("eth_sendTransaction", [{ from, to, data, chainId: hex(chain) }]);
    } catch (error) {
      const reason = reasonOf(error);
      throw reason ? new Error(reason[1]) : error;
    }
  }

  /** The wallet's EIP-712 signature. @param {bigint} total @returns {Promise<string>} */
  async signSpending(total) {
    const { chain_id: chainId, address: verifyingContract } = this.contract;
    const wallet = await connect(chainId, this.owner);
    /** @param {Record<string, string>} types */
    const fields = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));
    const typed = {
      types: {
        EIP712Domain: fields({
          name: "string",
          version: "string",
          chainId: "uint256",
          verifyingContract: "address",
        }),
        Spending: fields({ wallet: "address", total: "uint256" }),
      },
      primaryType: "Spending",
      domain: { name: "GothiCoin", version: "1", chainId, verifyingContract },
      message: { wallet, total: String(total) },
    };
    return ask("eth_signTypedData_v4", [wallet, JSON.stringify(typed)]);
  }

  /** Have the wallet list GTH among its tokens. @returns {Promise<boolean>} */
  async watch() {
    await connect(this.contract.chain_id, this.owner);
    const options = { address: this.contract.address, symbol: "GTH", decimals: 6 };
    return ask("wallet_watchAsset", { type: "ERC20", options });
  }
}
