// A player's coins, and where each came from.
import { get } from "../api.js";
import { html } from "../dom.js";
import { forPlayers, Listing, tallies } from "../hall/parts.js";
import { Later } from "../later.js";
import { coins, dated } from "../words.js";
import { amounts, coinFrame, entryTable, occasion } from "./parts.js";

/** @type {Record<string, string>} */
const STAKES = {
  game: "Your stake in a game",
  tournament: "Your entry to a tournament",
  case: "Your bond in a case",
};

/** @param {Schema<"Wallet">} wallet */
const summary = ({ balance, vested, unvested, held, at_stake, next_vests_at }) =>
  html`<div class="purse">
      ${tallies({
        "GTH in all": balance,
        "vested, to spend": vested,
        "not yet vested": unvested,
        "at stake besides": at_stake,
      })}
    </div>
    ${next_vests_at && html`<p class="hint">Your next winnings vest ${dated(next_vests_at)}.</p>`}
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
  const wallet = new Later(() => get("/players/me/wallet"));
  /** @type {Listing<Schema<"Stake">>} */
  const stakes = new Listing("/players/me/wallet/stakes");
  /** @type {Listing<Schema<"LedgerEntry">>} */
  const entries = new Listing("/players/me/wallet/entries");
  const none = html`No coins yet. The survivors of each game from
    <a href="/lobby">the queue</a> share 7 GothiCoin.`;

  const own = () =>
    html`${wallet.show(summary)}
      ${
        Number(wallet.value?.at_stake) > 0 &&
        html`<h2>At stake</h2>
          ${stakes.show((all) => amounts("At stake", all.map(stakeRow)), "Nothing.")}`
      }
      <h2>Entries</h2>
      ${entries.show(entryTable, none)}`;

  return {
    title: () => "Your wallet · Gothi",
    view: () => coinFrame("Your wallet", forPlayers(own)),
  };
}
