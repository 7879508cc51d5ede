// Coins on their way between the ledger and a wallet, and the forms that send them.
import { command, now } from "../api.js";
import { amountOf, millionths } from "../coins/amounts.js";
import { focusOn, html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { notify } from "../notices.js";
import { coins, dated, lasting } from "../words.js";
import { gth, verbatim } from "./words.js";

/** @typedef {import("./leaf.js").Leaf} Leaf */

const SLOW_MS = 60_000;

/** Deposits that the contract has and the ledger has not. @param {Leaf} leaf @param {Schema<"Link">} link */
export function arriving({ seen, frozen }, link) {
  const waiting = seen && !frozen ? seen.deposited - millionths(link.deposited) : 0n;
  return waiting > 0 ? waiting : 0n;
}

/** @param {Schema<"Withdrawal">} withdrawal @param {Schema<"Chain">} chain */
function stage({ status, checkpoint }, { pending, challenge_seconds }) {
  if (status === "claimable") return "Ready to claim. It keeps for ever, and claiming costs gas.";
  if (status === "waiting" || !pending)
    return `Waiting for checkpoint ${checkpoint}. You can claim it ${lasting(challenge_seconds)} after that is posted.`;
  const until = pending.challenge_until;
  if (pending.open_challenges) return `Pending: checkpoint ${checkpoint} is being challenged.`;
  return Date.parse(until) > now()
    ? `Pending in checkpoint ${checkpoint}, until ${dated(until)}.`
    : `Pending in checkpoint ${checkpoint}, which is about to be final.`;
}

/** @param {string} label @param {string | undefined} most */
const amountField = (label, most) =>
  html`<label
    >${label}
    <input
      name="amount"
      type="number"
      inputmode="decimal"
      min="0.000001"
      step="0.000001"
      placeholder=${most && `Up to ${most}`}
      required
  /></label>`;

/** @param {Leaf} leaf @param {() => Promise<unknown>} refresh */
export function movingDesk(leaf, refresh) {
  const [withdrawing, depositing, taking] = [new Errand(), new Errand(), new Errand()];
  const { token } = leaf;
  let troubled = false;

  /** @param {string} what @param {string} data @param {string} [paid] */
  async function transact(what, data, paid) {
    await leaf.send(what, data, paid);
    focusOn("unmined");
    refresh();
  }

  /** @param {string} form */
  const clear = (form) => document.forms.namedItem(form)?.reset();

  const withdraw = withdrawing.submit(async (fields) => {
    const amount = amountOf(millionths(fields.amount));
    const onTrouble = () => ((troubled = true), redraw());
    troubled = false;
    // It never gives up, since a second press would have a new key, and might withdraw twice.
    await command(
      "POST",
      "/players/me/wallet/withdrawals",
      { amount },
      { forever: true, onTrouble },
    );
    clear("withdraw");
    notify(`${coins(amount)} is on its way to your wallet.`);
    refresh();
  });

  const deposit = depositing.submit(async (fields) => {
    const amount = millionths(fields.amount);
    await transact(`Your deposit of ${gth(amount)}`, token.deposit(amount));
    clear("deposit");
  });

  /** @param {Schema<"Wallet">} has */
  const forms = (has) =>
    html`<div class="slabs">
      <form class="slab" name="withdraw" aria-label="Withdraw" onSubmit=${withdraw}>
        <h3>Withdraw</h3>
        <p class="quiet">Vested coins become tokens, which you claim once a checkpoint is final.</p>
        ${amountField("GTH to withdraw", has.vested)}${withdrawing.trouble}
        ${
          withdrawing.busy &&
          troubled &&
          html`<p class="hint" role="status">
            The server does not answer. This page keeps trying, and the coins go only once.
          </p>`
        }
        <button aria-disabled=${withdrawing.busy}>Withdraw</button>
      </form>
      <form class="slab" name="deposit" aria-label="Deposit" onSubmit=${deposit}>
        <h3>Deposit</h3>
        <p class="quiet">
          Tokens become coins to play with, once their block is final. It costs gas.
        </p>
        ${amountField("GTH to deposit", leaf.seen ? amountOf(leaf.seen.tokens) : undefined)}
        ${depositing.trouble}
        <button disabled=${Boolean(leaf.sent)} aria-disabled=${depositing.busy}>Deposit</button>
      </form>
    </div>`;

  /** @param {string} label @param {string} what @param {() => string} data @param {string} paid */
  const taker = (label, what, data, paid) =>
    html`<button
      class="urge"
      disabled=${Boolean(leaf.sent)}
      aria-disabled=${taking.busy}
      onClick=${() => taking.run(() => transact(what, data(), paid))}
    >
      ${label}
    </button>`;

  /** @param {string} what @param {string} state @param {View} [button] */
  const item = (what, state, button) =>
    html`<li>
      <span>${what}<small>${state}</small></span
      >${button}
    </li>`;

  /** @param {Schema<"Withdrawal">} it @param {Schema<"Chain">} chain */
  function withdrawal(it, chain) {
    const [proof, paid] = [leaf.proofIn(it.checkpoint), `claim ${it.checkpoint}`];
    if (leaf.paid.has(paid)) return null;
    const claim =
      it.status === "claimable" &&
      proof &&
      taker("Claim", `Your claim of ${coins(it.amount)}`, () => token.claim(proof), paid);
    return item(`Withdrawal of ${coins(it.amount)}`, stage(it, chain), claim);
  }

  function waysOut() {
    const last = !leaf.paid.has("escape") && leaf.proofIn(leaf.told?.chain.final_checkpoint);
    const refundable = leaf.seen?.refundable ?? 0n;
    return [
      last &&
        last.balance !== "0" &&
        item(
          `Balance of ${coins(last.balance)}`,
          `As it stood in checkpoint ${last.checkpoint}, the last final one.`,
          taker(
            "Take out",
            `Taking out ${coins(last.balance)}`,
            () => token.escape(last),
            "escape",
          ),
        ),
      refundable > 0 &&
        item(
          `Deposits of ${gth(refundable)}`,
          "They came too late for a final checkpoint.",
          taker("Take back", `Taking back ${gth(refundable)}`, token.refund, "refund"),
        ),
    ];
  }

  /** @param {import("./leaf.js").Sent} sent */
  const unmined = ({ what, hash, at }) =>
    html`<div class="hint" id="unmined" tabindex="-1" role="status">
      <p>${what} is sent, and waits for a block.</p>
      ${
        Date.now() - at > SLOW_MS &&
        html`<p>
            It is slow, and nothing is lost. Your wallet can speed it up or cancel it. Look there
            before you send it again.
          </p>
          ${verbatim(hash)}
          <p><button onClick=${() => leaf.note(null)}>Stop waiting for it</button></p>`
      }
    </div>`;

  /** @param {Schema<"Link">} link */
  function underWay(link) {
    const [told, waiting] = [leaf.told, arriving(leaf, link)];
    const items = [
      ...(leaf.frozen ? waysOut() : []),
      ...(told?.proofs.withdrawals.map((it) => withdrawal(it, told.chain)) ?? []),
      waiting > 0 &&
        item(
          `Deposit of ${gth(waiting)}`,
          "The contract has it. It is credited once its block is final, and you need not stay.",
        ),
    ].filter(Boolean);
    return html`${leaf.sent && unmined(leaf.sent)}
    ${leaf.reverted && html`<p class="warning" role="alert">${leaf.reverted}</p>`}
    ${
      items.length > 0 &&
      html`<ul class="listing under-way" aria-label="On their way">
        ${items}
      </ul>`
    }
    ${taking.trouble}`;
  }

  return { forms, underWay };
}
