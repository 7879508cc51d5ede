// What a tap on a Longhouse offers: the orders that a company can be given there.
import { chips, html } from "../dom.js";
import { canLead } from "../game/futility.js";
import { holdingView } from "./marks.js";

/** @typedef {import("./hand.js").Hand} Hand */

const ALL = "All of them";

/** @param {Hand} table @param {string} longhouse @param {View} more at its foot */
export function cardView(table, longhouse, more) {
  const { game, company } = table;
  const { owner, compromised } = game.view.longhouses[longhouse];
  const companies = game.holdings(game.me);
  const options = (game.options?.kinsmen[company] ?? []).filter((it) =>
    it.suborders.longhouse.choices.includes(longhouse),
  );
  /** @param {string} it */
  const choose = (it) => {
    table.company = it === ALL ? company : it;
    table.allCompanies = it === ALL;
  };
  return html`<div
    class="card orders-card"
    id="card"
    role="dialog"
    tabindex="-1"
    aria-label="Orders at ${longhouse}"
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && table.unpick()}
  >
    <button class="close" aria-label="Close" onClick=${() => table.unpick()}>×</button>
    <h2>Longhouse ${holdingView(table, longhouse)}</h2>
    <p class="quiet">
      ${
        compromised
          ? "Breached: it falls if outnumbered by one."
          : "Intact: outnumbered by one it is breached, by two it falls."
      }
    </p>
    ${
      companies.length > 1 &&
      html`<p class="ask">Order which of your companies?</p>
        ${chips("Your company", [...companies, ALL], choose, { chosen: [table.allCompanies ? ALL : company] })}`
    }
    ${options.map(({ order, suborders }) =>
      order === "assault" || order === "defend"
        ? html`<button class="deed ${order}" onClick=${() => table.order({ order, longhouse })}>
            ${order === "assault" ? "Assault" : "Defend"} ${longhouse}
          </button>`
        : support(table, longhouse, suborders),
    )}
    ${
      owner === game.me &&
      html`<p class="quiet">To send a company out, tap the Longhouse where it should go.</p>`
    }
    ${more}
  </div>`;
}

/**
 * @param {Hand} table
 * @param {string} longhouse
 * @param {Record<string, Api.Suborder>} suborders
 */
function support(table, longhouse, suborders) {
  const action = suborders.action.choices[0] === "assault" ? "assault" : "defend";
  const leaders = suborders.company.choices.filter((it) =>
    canLead(table.game, it, action, longhouse),
  );
  if (!leaders.length) return null;
  const label = action === "assault" ? "Support an assault by" : "Support its defense by";
  return html`<p class="ask">${label}</p>
    ${chips(
      label,
      leaders,
      (company) => table.order({ order: "support", company, action, longhouse }),
      {
        show: (it) => holdingView(table, it),
      },
    )}`;
}
