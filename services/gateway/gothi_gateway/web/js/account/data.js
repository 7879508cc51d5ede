// Taking one's data away, and leaving for good.
import { get, send } from "../api.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { Errand } from "../hall/frame.js";
import { Later } from "../later.js";
import { notify } from "../notices.js";
import { go } from "../router.js";
import { refreshPlayer } from "../session.js";
import { forgetGames } from "../storage.js";
import { coins, counted } from "../words.js";
import { currentPassword, ownPage, username } from "./parts.js";

/** @param {Schema<"Wallet">} wallet */
function fateOfCoins({ balance, vested, unvested, link, contract }) {
  if (!link)
    return (
      balance !== "0" &&
      html`<p class="warning">
        Your ${coins(balance)} will be lost. You can <a href="/wallet">send what is vested</a> to
        another player first.
      </p>`
    );
  const way = contract?.frozen
    ? "Its key and your proof take them out."
    : "With its key you can link it to another account, or have the contract pay them out.";
  return html`<p class="warning">
    Your vested ${coins(vested)} stay with your linked wallet. ${way}
    <a href="/wallet">Save your proof</a> first.
    ${unvested !== "0" && `The ${coins(unvested)} that have not vested may be lost.`} The wallet’s
    address stays in the log, beside your ledger entries.
  </p>`;
}

export function dataPage() {
  /** @type {Later<Schema<"Wallet">>} */
  const wallet = new Later(() => get("/players/me/wallet"));
  const [exporting, deleting] = [new Errand(), new Errand()];
  refreshPlayer().catch(() => {}); // the warning is of his games as they are now
  const erase = deleting.submit(async (fields) => {
    await send("POST", "/players/me/deletion", fields);
    forgetGames();
    await refreshPlayer();
    go("/");
    notify("Your account is deleted.");
  });

  /** @param {Api.Player} me */
  function warnings(me) {
    const unfinished = me.games.filter((it) => !["ended", "cancelled"].includes(it.status));
    return html`${wallet.show(fateOfCoins)}
    ${
      unfinished.length > 0 &&
      !me.banned &&
      !me.suspended_until &&
      html`<p class="warning">
        Others count on you in
        <a href="/games">${counted(unfinished.length, "unfinished game")}</a>. First finish those
        that have begun, and leave those that have not.
      </p>`
    }`;
  }

  /** @param {Api.Player} me */
  const view = (me) =>
    html`<section class="slab" aria-label="Export">
        <h2>Export</h2>
        <p>
          One JSON file of all that this server keeps of you. It has no password or token in it.
        </p>
        ${exporting.trouble}
        <button
          aria-disabled=${exporting.busy}
          onClick=${() => exporting.run(() => download("/players/me/export"))}
        >
          ${exporting.busy ? "Gathering…" : "Download my data"}
        </button>
      </section>
      <form class="slab" aria-label="Delete your account" onSubmit=${erase}>
        <h2>Delete your account</h2>
        <p>
          Your name, password, tokens, mail address and posts are erased, and your bots with them.
          Anyone may then take your name.
        </p>
        <p>
          Your games and ledger entries stay, under no name. What you said in a game stays under
          your saga name.
          ${me.verified && "You will never be able to verify another account at the same issuer."}
        </p>
        ${warnings(me)} ${!me.guest && html`${username(me)}${currentPassword("password")}`}
        <label class="choice"
          ><input type="checkbox" required /> I know that this cannot be undone</label
        >
        ${deleting.trouble}
        <button class="grave">Delete my account</button>
      </form>`;

  return ownPage("Your data", view, { guests: true });
}
