// What the wallet and the supply share.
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

/** @param {Schema<"Vesting">} vesting */
function fate({ status, at, case: id }) {
  if (status === "vesting") return `Vests ${dated(at)}`;
  if (status === "held") return html`<a href="/cases/${id}">Held by a case</a>`;
  return status === "forfeited" && html`<a href="/cases/${id}">Forfeited</a>`;
}

/** @param {Schema<"LedgerEntry">} entry */
function row({ id, time, amount, explanation, about, counterpart, note, vesting }) {
  const out = amount.startsWith("-");
  const details = [
    dated(time),
    about && occasion(about),
    counterpart?.name != null && html`<a href="/players/${counterpart.id}">Profile</a>`,
    vesting && fate(vesting),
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

/** @param {Schema<"LedgerEntry">[]} entries */
export const entryTable = (entries) => amounts("Entries", entries.map(row));
