// A player's coins, and where each came from.
import { get } from "../api.js";
import { html, redraw } from "../dom.js";
import { forPlayers, Listing, tallies } from "../hall/parts.js";
import { Later } from "../later.js";
import { coins, dated } from "../words.js";
import { amounts, coinFrame, entryTable, fetched, occasion } from "./parts.js";

const WALLET = "/players/me/wallet";

/** @type {Record<string, string>} */
const STAKES = {
  game: "Your stake in a game",
  tournament: "Your entry to a tournament",
  case: "Your bond in a case",
};

/** @param {Schema<"Wallet">} wallet */
const summary = ({ balance, vested, unvested, held, at_stake, next_vests_at, contract, link }) =>
  html`<div class="purse">
      ${tallies({
        "GTH in all": balance,
        [link && contract?.frozen ? "vested, and frozen" : "vested, to spend"]: vested,
        "not yet vested": unvested,
        "at stake besides": at_stake,
      })}
    </div>
    ${next_vests_at && html`<p class="hint">Your next winnings vest ${dated(next_vests_at)}.</p>`}
    ${
      contract &&
      !next_vests_at &&
      unvested !== held &&
      html`<p class="hint">
        Your winnings wait for their game to be counted on the chain. That needs all of the game’s
        coins to be past dispute, and room under the daily cap.
      </p>`
    }
    ${held !== "0" && html`<p class="hint">A case holds ${coins(held)} until it closes.</p>`}`;

/** @param {Schema<"Stake">} stake */
const stakeRow = ({ about, amount }) =>
  html`<tr key=${about.id}>
    <td>${STAKES[about.kind] ?? "In escrow"}<small>${occasion(about)}</small></td>
    <td class="number">${amount}</td>
  </tr>`;

/** @returns {Page} */
export function walletPage() {
  /** @type {Later<Schema<"Wallet">>} */
  const wallet = new Later(() => get(WALLET));
  /** @type {Listing<Schema<"Stake">>} */
  const stakes = new Listing(`${WALLET}/stakes`);
  /** @type {Listing<Schema<"LedgerEntry">>} */
  const entries = new Listing(`${WALLET}/entries`);
  const none = html`No coins yet. The survivors of each game from
    <a href="/lobby">the queue</a> share 7 GothiCoin.`;

  let asked = 0;
  const leaving = new AbortController();

  /** What is shown stays until the new has come. @param {Schema<"Wallet">} has */
  async function reload(has) {
    const ask = ++asked;
    /** @type {Schema<"Wallet">} */
    const now = await get(WALLET);
    if (ask < asked) return;
    const moved = JSON.stringify(now) !== JSON.stringify(has);
    Object.assign(has, now);
    if (moved) Promise.allSettled([entries.refresh(), stakes.refresh()]).then(() => redraw());
  }

  const chain = new Later(async () => {
    const { chainPanel } = await fetched(import("../chain/panel.js"));
    const has = /** @type {Schema<"Wallet">} */ (wallet.value);
    return chainPanel(has, () => reload(has), leaving.signal);
  });

  const own = () =>
    html`${wallet.show(summary)}
      ${
        Number(wallet.value?.at_stake) > 0 &&
        html`<h2>At stake</h2>
          ${stakes.show((all) => amounts("At stake", all.map(stakeRow)), "Nothing.")}`
      }
      ${wallet.value?.contract && chain.show((panel) => panel())}
      <h2>Entries</h2>
      ${entries.show((all) => entryTable(all, Boolean(wallet.value?.contract)), none)}`;

  return {
    title: () => "Your wallet · Gothi",
    view: () => coinFrame("Your wallet", forPlayers(own)),
    close: () => leaving.abort(),
  };
}
