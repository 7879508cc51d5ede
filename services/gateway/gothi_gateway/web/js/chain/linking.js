// Linking a wallet and letting it go. Each says first what it means.
import { command, send } from "../api.js";
import { focusOn, html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { notify } from "../notices.js";
import { player } from "../session.js";
import { coins } from "../words.js";
import { ask, connect, hasWallet, hexOfText, NO_WALLET, walletChoice } from "./provider.js";
import { chainName, explainBridge, verbatim } from "./words.js";

const WALLET = "/players/me/wallet";

const unlink = () =>
  command("DELETE", `${WALLET}/link`).catch((error) => {
    if (error.code !== "no_wallet") throw error; // another tab was first
  });

/** @param {() => Promise<unknown>} refresh */
export function linkDesk(refresh) {
  const errand = new Errand();
  let asking = false;

  /** @param {boolean} on */
  const setAsking = (on) => () => {
    [asking, errand.error] = [on, ""];
    focusOn(on ? "meaning" : "chain");
  };

  /** @param {() => Promise<unknown>} work @param {string} news */
  const doing = (work, news) => () =>
    errand.run(async () => {
      await work();
      notify(news);
      await refresh();
      setAsking(false)();
    });

  /** @param {Schema<"Contract">} contract */
  async function link(contract) {
    const address = await connect(contract.chain_id);
    /** @type {Schema<"LinkMessage">} */
    const { message } = await send("POST", `${WALLET}/link-message`, { address }).catch(
      explainBridge,
    );
    const signature = await ask("personal_sign", [`0x${hexOfText(message)}`, address]);
    await command("PUT", `${WALLET}/link`, { signature }).catch((error) => {
      if (error.code !== "stale_message") explainBridge(error);
      throw new Error("That message is out of date, so nothing is linked. Sign a new one.");
    });
  }

  /** @param {string} label @param {string} look @param {() => void} act */
  const decision = (label, look, act) =>
    html`${errand.trouble}
      <p class="row">
        <button class=${look} aria-disabled=${errand.busy} onClick=${act}>${label}</button>
        <button onClick=${setAsking(false)}>Never mind</button>
      </p>`;

  /** @param {Schema<"Wallet">} has @param {Schema<"Contract">} contract */
  function offer(has, contract) {
    if (contract.frozen)
      return html`<p>
          The chain is frozen for good, so no wallet can be linked. Your coins here work as before.
        </p>
        <p class="quiet">A wallet that was linked takes its own out with its saved proof:</p>
        ${verbatim("gothi chain exit FILE --node URL")}`;
    const pitch = html`<p>
      GothiCoin is also a token on ${chainName(contract.chain_id)}. This server holds your coins for
      you. Link an Ethereum wallet to hold them yourself, or to take them out as tokens.
    </p>`;
    if (player?.guest)
      return html`${pitch}
        <p class="quiet">It needs <a href="/account">an account with a password</a>.</p>`;
    if (!asking) return html`${pitch}<button onClick=${setAsking(true)}>Link a wallet…</button>`;
    return html`<h3 id="meaning" tabindex="-1">What linking means</h3>
      <ul class="caveats">
        <li>
          <strong>Your vested coins become the wallet’s:</strong> ${coins(has.vested)} now, and all
          that vest later. It must sign for each stake, transfer and bond.
        </li>
        <li>
          <strong>Lose its key, and they are lost.</strong> Neither your password nor the operator
          can bring them back.
        </li>
        <li>
          <strong>It is public.</strong> Anyone can read the wallet’s balance and how much it has
          spent. The link to your account stays in the server’s log, even if you unlink.
        </li>
      </ul>
      <p class="quiet">
        You sign a message, which costs no gas. A smart-contract wallet will not do.
      </p>
      ${!hasWallet() && !errand.error && html`<p class="hint">${NO_WALLET}</p>`} ${walletChoice()}
      ${errand.busy && html`<p class="quiet" role="status">Answer in your wallet…</p>`}
      ${decision(
        "Sign and link",
        "primary",
        doing(() => link(contract), "Your wallet is linked."),
      )}`;
  }

  /** @param {Schema<"Wallet">} has @param {boolean} frozen */
  function parting(has, frozen) {
    if (!asking) return html`<button class="plain" onClick=${setAsking(true)}>Unlink…</button>`;
    const back = frozen
      ? "The chain is frozen, so it cannot be linked again. Take your coins out first, or save your proof."
      : "To spend them, or to claim a withdrawal here, link it again, to this account or another. That needs its key.";
    return html`<h3 id="meaning" tabindex="-1">What unlinking means</h3>
      <p class="warning">
        Your vested ${coins(has.vested)} stay with the wallet, and leave this account. ${back}
      </p>
      <p class="quiet">
        Winnings that have not vested and coins at stake stay with the account, and the server holds
        them for you.
      </p>
      ${decision("Unlink the wallet", "grave", doing(unlink, "Your wallet is unlinked."))}`;
  }

  return { offer, parting };
}
