// All the coins that there are, for anyone to check.
import { get } from "../api.js";
import { html } from "../dom.js";
import { Listing, tallies } from "../hall/parts.js";
import { Later } from "../later.js";
import { coinFrame, entryTable, fetched } from "./parts.js";

const percent = new Intl.NumberFormat([], { style: "percent", maximumFractionDigits: 1 });

/** @param {Schema<"Supply">} supply */
function figures({
  minted,
  burned,
  total,
  vested,
  unvested,
  in_escrow,
  developers,
  on_chain,
  contract,
}) {
  const parts = [
    ["Vested", "Players’ own, to spend or posted as bonds", vested],
    ["Not yet vested", "Winnings that can still be disputed", unvested],
    ["In escrow", "Pots and stakes", in_escrow],
    ["The developers’ fund", "Its entries are below", developers],
    ...(contract
      ? [["On the chain", "Withdrawn: tokens in wallets, or on their way", on_chain]]
      : []),
  ];
  return html`${tallies({ "GTH minted": minted, burned, "in all": total })}
    <table class="roll" aria-label="Where the coins are">
      <thead>
        <tr>
          <th scope="col">Where they are</th>
          <th scope="col" class="number">Share</th>
          <th scope="col" class="number">GTH</th>
        </tr>
      </thead>
      <tbody>
        ${parts.map(
          ([name, meaning, amount]) =>
            html`<tr>
              <td>${name}<small>${meaning}</small></td>
              <td class="number quiet">${percent.format(Number(amount) / Number(total) || 0)}</td>
              <td class="number">${amount}</td>
            </tr>`,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2">In all</th>
          <th class="number">${total}</th>
        </tr>
      </tfoot>
    </table>`;
}

/** @returns {Page} */
export function supplyPage() {
  /** @type {Later<Schema<"Supply">>} */
  const supply = new Later(() => get("/supply"));
  /** @type {Listing<Schema<"LedgerEntry">>} */
  const fund = new Listing("/supply/fund");
  const chain = new Later(async () => {
    const { chainTerms } = await fetched(import("../chain/terms.js"));
    return chainTerms(/** @type {Schema<"Contract">} */ (supply.value?.contract));
  });
  const view = () =>
    coinFrame(
      "The supply",
      html`<p>
          GothiCoin comes to be in one way. Each game from the queue mints eight: seven for its
          survivors, and one for the developers’ fund. A game that falls void burns them.
        </p>
        ${supply.show(figures)}${supply.value?.contract && chain.show((terms) => terms())}
        <h2>The developers’ fund</h2>
        ${fund.show(entryTable, "Nothing has come in yet.")}`,
    );
  return { title: () => "The supply · Gothi", view };
}
