// What the wallet and the supply share.
import { ApiError, now } from "../api.js";
import { classes, html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { tabs } from "../hall/parts.js";
import { dated } from "../words.js";

const TABS = { "/wallet": "Wallet", "/wallet/send": "Send", "/supply": "Supply" };

/** @type {Record<string, string>} */
const SECTIONS = { game: "games", tournament: "tournaments", case: "cases" };

/** @param {string} heading @param {View} body */
export const coinFrame = (heading, body) => frame(heading, html`${tabs("Coins", TABS)}${body}`);

/** @param {Schema<"Occasion">} about */
export const occasion = ({ kind, id }) =>
  SECTIONS[kind] && html`<a href="/${SECTIONS[kind]}/${id}">See the ${kind}</a>`;

/** @param {Schema<"Vesting">} vesting @param {boolean} chained */
function fate({ status, at, case: id }, chained) {
  if (status === "vesting" && chained && Date.parse(at) <= now())
    return "Vests once its game is counted";
  if (status === "vesting") return `Vests ${dated(at)}`;
  if (status === "held") return html`<a href="/cases/${id}">Held by a case</a>`;
  return status === "forfeited" && html`<a href="/cases/${id}">Forfeited</a>`;
}

/** @param {Schema<"LedgerEntry">} entry @param {boolean} chained */
function row({ id, at, amount, explanation, about, counterpart, note, vesting }, chained) {
  const out = amount.startsWith("-");
  const details = [
    dated(at),
    about && occasion(about),
    counterpart?.name != null && html`<a href="/players/${counterpart.id}">Profile</a>`,
    vesting && fate(vesting, chained),
  ].filter(Boolean);
  return html`<tr key=${id}>
    <td>
      <bdi>${explanation}</bdi>${note && html`<q><bdi>${note}</bdi></q>`}
      <small>${details.map((it) => html`<span>${it}</span>`)}</small>
    </td>
    <td class=${classes("number", !out && "gain")}>
      ${out ? `−${amount.slice(1)}` : `+${amount}`}
    </td>
  </tr>`;
}

/** @param {string} label @param {View} rows */
export const amounts = (label, rows) =>
  html`<table class="roll entries" aria-label=${label}>
    <thead>
      <tr>
        <th scope="col">What</th>
        <th scope="col" class="number">GTH</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;

/** @param {Schema<"LedgerEntry">[]} entries @param {boolean} [chained] if the server has a chain */
export const entryTable = (entries, chained = false) =>
  amounts(
    "Entries",
    entries.map((it) => row(it, chained)),
  );

/**
 * The chain's code. A browser does not fetch a module again, so its failure is not a passing one.
 * @template T
 * @param {Promise<T>} module
 */
export const fetched = (module) =>
  module.catch(() => {
    throw new ApiError(
      404,
      "offline",
      "The chain’s part did not come. Check your connection, and reload.",
    );
  });
