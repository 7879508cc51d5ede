// Who talks to whom, as threads across the ring.
import { html } from "../dom.js";
import { listed } from "../words.js";
import { xy } from "./ring.js";

const RADIUS = 112;

/** @typedef {{between: readonly string[], kind: string, weight?: number}} Tie */

/** @param {import("./ring.js").Ring} ring @param {Tie[]} ties @param {string[]} living */
export function commMap(ring, ties, living) {
  const pairs = ties.map((it) => listed(it.between)).join("; ");
  return html`<svg
    class="comm-map"
    viewBox="-185 -135 370 285"
    role="img"
    aria-label="Map of Comms: ${pairs || "none"}"
  >
    ${ties.map(
      ({ between, kind, weight = 0 }) =>
        html`<path
          class="tie ${kind}"
          stroke-width=${2.5 + Math.min(weight, 12) / 2}
          d="M${between.map((end) => xy(ring.place(end, RADIUS))).join("L")}"
        />`,
    )}
    ${ring.names.map((name) => {
      const place = ring.place(name, RADIUS);
      return html`<g
        class=${ring.hue(living.includes(name) ? name : null)}
        transform="translate(${xy(place)})"
      >
        <circle r="11" /><text y=${place.y < -40 ? -17 : 28}>${name}</text>
      </g>`;
    })}
  </svg>`;
}

/** @param {Record<string, string>} meanings by the kind of line */
export const legend = (meanings) =>
  html`<ul class="legend">
    ${Object.entries(meanings).map(
      ([kind, meaning]) =>
        html`<li>
          <svg viewBox="0 0 30 8" aria-hidden="true"><path class="tie ${kind}" d="M2 4H28" /></svg
          >${meaning}
        </li>`,
    )}
  </ul>`;
