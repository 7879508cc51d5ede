// The dossier: the Comms that he knows of, and all that his Skald has brought home.
import { commMap, legend } from "../board/comm-map.js";
import { html } from "../dom.js";
import { listed, title } from "../words.js";
import { lineView, nameView } from "./marks.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function intelPanel(table) {
  const { game, ring } = table;
  const you = game.you;
  if (!you) return null;
  table.intelSeen = game.intel.length;
  const ties = [
    ...you.known.map((between) => ({ between, kind: "known" })),
    ...you.comms.map((it) => ({
      between: [you.gothi, it.partner],
      kind: it.relationship === "contact" ? "own" : "allied",
    })),
    ...(you.tap ? [{ between: you.tap, kind: "tapped" }] : []),
  ];
  return html`
    <h2>The Comms you know</h2>
    ${commMap(ring, ties, game.living)}
    ${legend({ own: "yours", allied: "your allies", known: "others’", tapped: "tapped" })}
    <h2>Dossier</h2>
    ${
      !game.intel.length &&
      html`<p class="quiet">Empty. Survey, Recon, Intercept, Harvest and Tap bring Intel.</p>`
    }
    ${game.intel.toReversed().map(
      (it) =>
        html`<section class="finding" key=${it.turn}>
          <h3>Turn ${it.turn}: ${title(it.order)}</h3>
          ${findingView(ring, it)}
        </section>`,
    )}
  `;
}

/** @param {import("../board/ring.js").Ring} ring @param {Api.Intel} intel */
export function findingView(ring, { order, comms, target, shares, redacted, lines }) {
  if (target) {
    if (!shares.length) return html`<p>${target} has no Comm at all.</p>`;
    return html`<p>How ${target}’s talk is shared:</p>
      <ul class="shares">
        ${shares.map(
          ({ gothi, share }) =>
            html`<li class=${ring.hue(gothi)} style=${{ "--share": `${share}%` }}>
              ${gothi ? nameView(ring, gothi) : "Someone"} <span>${share}%</span>
            </li>`,
        )}
      </ul>`;
  }
  const what =
    order === "tap"
      ? "can be overheard in their Comm for a turn"
      : lines.length
        ? "said:"
        : "have a Comm";
  return html`
    ${comms.map((ends) => html`<p>${listed(ends)} ${what}${lines.length ? "" : "."}</p>`)}
    ${redacted && html`<p>Overheard through a wall. Only a Ghost catches the names:</p>`}
    ${
      lines.length > 0 &&
      html`<ol class="lines">
        ${lines.map((it) => lineView(ring, it))}
      </ol>`
    }
  `;
}
