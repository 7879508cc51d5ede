// A transfer in two steps, since it cannot be undone.
import { command, get } from "../api.js";
import { focusOn, html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { forPlayers, named } from "../hall/parts.js";
import { Later } from "../later.js";
import { go } from "../router.js";
import { refreshPlayer } from "../session.js";
import { coins } from "../words.js";
import { amountOf, millionths } from "./amounts.js";
import { coinFrame } from "./parts.js";
import { spending } from "./spending.js";

const WALLET = "/players/me/wallet";

/** @returns {Page} */
export function sendPage() {
  /** @type {Later<Schema<"Wallet">>} */
  const wallet = new Later(() => get(WALLET));
  const [finding, sending] = [new Errand(), new Errand()];
  let draft = { name: new URLSearchParams(location.search).get("to") ?? "", amount: "", note: "" };
  /** @type {Schema<"Person"> | null} */
  let recipient = null;
  let [troubled, closed] = [false, false];

  const review = finding.submit(async ({ name, amount, note }) => {
    draft = { name, amount: amountOf(millionths(amount)), note: note.trim() };
    recipient = await get(`${WALLET}/recipient?name=${encodeURIComponent(name)}`);
    sending.error = "";
    focusOn("confirming");
  });

  function change() {
    recipient = null;
    focusOn("recipient");
  }

  function onTrouble() {
    troubled = true;
    redraw();
  }

  async function send() {
    const body = { recipient: recipient?.id, amount: draft.amount, note: draft.note || null };
    // It never gives up, since a second press would have a new key, and might pay twice.
    await spending("this transfer", draft.amount, () =>
      command("POST", `${WALLET}/transfers`, body, { forever: true, onTrouble }),
    );
    refreshPlayer().catch(() => {});
    if (!closed) go("/wallet");
  }

  /** @param {Schema<"Wallet">} has */
  const form = (has) =>
    html`<form
      class="slab"
      aria-label="Send coins"
      onSubmit=${review}
      onInput=${() => ((finding.error = ""), redraw())}
    >
      <p class="quiet">You can send up to ${coins(has.vested)}.</p>
      <label
        >To, by name
        <input id="recipient" name="name" defaultValue=${draft.name} required autocomplete="off"
      /></label>
      <label
        >Amount in GTH
        <input
          name="amount"
          type="number"
          inputmode="decimal"
          min="0.000001"
          max=${has.vested}
          step="0.000001"
          defaultValue=${draft.amount}
          required
      /></label>
      <label
        >A note, if you like, for the two of you
        <input name="note" defaultValue=${draft.note} autocomplete="off"
      /></label>
      ${finding.trouble}<button class="primary">Review</button>
    </form>`;

  /** @param {Schema<"Wallet">} has */
  const confirmation = (has) =>
    html`<section class="slab" aria-labelledby="confirming">
      <h2 id="confirming" tabindex="-1">Send ${coins(draft.amount)} to ${named(recipient)}?</h2>
      ${
        draft.note &&
        html`<p class="memo">
          <q><bdi>${draft.note}</bdi></q>
        </p>`
      }
      <p>
        This cannot be undone. You will have
        ${coins(amountOf(millionths(has.vested) - millionths(draft.amount)))} left to spend.
      </p>
      ${sending.trouble}
      ${
        sending.busy &&
        troubled &&
        html`<p class="hint" role="status">
          The server does not answer. This page keeps trying, and the coins go only once.
        </p>`
      }
      <p class="row">
        <button class="primary" disabled=${sending.busy} onClick=${() => sending.run(send)}>
          Send ${coins(draft.amount)}
        </button>
        <button disabled=${sending.busy} onClick=${change}>Change</button>
      </p>
    </section>`;

  /** @param {Schema<"Wallet">} has */
  function step(has) {
    if (has.vested !== "0") return recipient ? confirmation(has) : form(has);
    return html`<p class="quiet">
      You have no coins to send${has.unvested !== "0" && " until your winnings vest"}.
    </p>`;
  }

  return {
    title: () => "Send coins · Gothi",
    view: () =>
      coinFrame(
        "Send coins",
        forPlayers(() => wallet.show(step)),
      ),
    close: () => void (closed = true),
  };
}
