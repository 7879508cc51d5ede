// A linked wallet as the bridge and the chain have it. Either may be away, and the other still tells.
import { causeOf, get } from "../api.js";
import { redraw } from "../dom.js";
import { notify } from "../notices.js";
import { keep, recall } from "../storage.js";
import { ask, hasWallet, isOn } from "./provider.js";
import { Token } from "./token.js";
import { bridgeTrouble } from "./words.js";

/**
 * A transaction that is in no block yet. `paid` names what it pays out, if anything.
 * @typedef {{hash: string, what: string, at: number, paid?: string}} Sent
 */

export class Leaf {
  /** @type {{chain: Schema<"Chain">, proofs: Schema<"Proofs">} | null} */
  told = null;
  bridgeTrouble = "";
  /** In millionths. @type {{tokens: bigint, deposited: bigint, refundable: bigint} | null} */
  seen = null;
  walletTrouble = "";
  onOtherChain = false;
  /** Kept over a reload, so that he does not send it twice. @type {Sent | null} */
  sent;
  reverted = "";
  /** What we know to be paid out. The bridge learns of a claim a little later. */
  paid = new Set();
  #key;
  #looks = 0;

  /** @param {Schema<"Contract">} contract @param {string} address */
  constructor(contract, address) {
    this.address = address;
    this.token = new Token(contract, address);
    this.#key = `chain.sent.${contract.address}.${address}`;
    this.sent = recall(this.#key, null);
  }

  /** The bridge sees a freeze at once, and the ledger when it is final. */
  get frozen() {
    return this.told?.chain.contract.frozen || this.token.contract.frozen;
  }

  /** @param {number | undefined} checkpoint */
  proofIn(checkpoint) {
    return this.told?.proofs.proofs.find((it) => it.checkpoint === checkpoint);
  }

  async look() {
    const frozen = this.frozen;
    await Promise.all([this.#askBridge(), this.#askWallet()]);
    if (this.frozen && (!frozen || !this.paid.has("escape"))) await this.#askWallet();
  }

  async #askBridge() {
    try {
      const asked = [get("/chain"), get(`/chain/proofs/${this.address}`)];
      const [chain, proofs] = await Promise.all(asked);
      [this.told, this.bridgeTrouble] = [{ chain, proofs }, ""];
    } catch (error) {
      this.bridgeTrouble = bridgeTrouble(error);
    }
    redraw();
  }

  /** Nothing here makes the wallet ask him anything. */
  async #askWallet() {
    if (!hasWallet()) return;
    const [look, token] = [++this.#looks, this.token];
    let [seen, trouble] = [/** @type {Leaf["seen"]} */ (null), ""];
    try {
      this.onOtherChain = !(await isOn(token.contract.chain_id));
      if (!this.onOtherChain) {
        await this.#followSent();
        const last = this.frozen && this.proofIn(this.told?.chain.final_checkpoint);
        if (last && (await token.hasEscaped(last))) this.paid.add("escape");
        const [tokens, deposited, refundable] = await Promise.all([
          token.balance(),
          token.deposited(),
          this.frozen ? token.refundable() : 0n,
        ]);
        seen = { tokens, deposited, refundable };
      }
    } catch (error) {
      trouble = causeOf(error);
    }
    if (look === this.#looks) [this.seen, this.walletTrouble] = [seen, trouble];
    redraw();
  }

  async #followSent() {
    const sent = this.sent;
    const receipt = sent && (await ask("eth_getTransactionReceipt", [sent.hash]));
    if (!sent || !receipt?.blockNumber || sent !== this.sent) return;
    this.note(null);
    if (Number(receipt.status)) {
      this.paid.add(sent.paid);
      notify(`${sent.what} went through.`);
    } else this.reverted = `${sent.what} failed on the chain. No coins moved, but it cost gas.`;
  }

  /** @param {Sent | null} sent */
  note(sent) {
    keep(this.#key, (this.sent = sent));
    redraw();
  }

  /** @param {string} what @param {string} data @param {string} [paid] */
  async send(what, data, paid) {
    this.reverted = "";
    this.note({ hash: await this.token.send(data), what, at: Date.now(), paid });
  }
}
