// Each trophy is a painted shield with a rune.
import { html } from "../dom.js";
import { day } from "./words.js";

/** A rune's strokes and its shield's hue. @type {Record<string, [string, number]>} */
const RUNES = {
  settler: ["M0-11 7 0 0 11-7 0Z", 3],
  raven_feeder: ["M-4-11V11M-4-6 5 0-4 6", 2],
  land_taker: ["M-7 10V-10L0-2 7-10V10", 2],
  high_seat: ["M-4 11V-11M-4-4 3-11M-4 3 7-8", 0],
  allsherjargothi: ["M-4 11V-11L5-5M-4-4 5 2", 4],
  silver_tongue: ["M-8-9V9L8-9V9Z", 1],
  peace_weaver: ["M-7-10 7 10M7-10-7 10", 5],
  winter_hardy: ["M0-11V11M-8-5 8 5M8-5-8 5", 1],
  foster_kin: ["M-7 11V-11L7-1M7 11V-11L-7-1", 6],
  steadfast: ["M-4 11V-11L5-5-3 0 5 5Z", 3],
  saga_worthy: ["M-4 11V-11L4-6-4 0 5 11", 4],
};
const CROWN = "M-9 7-10-6-4-1 0-9 4-1 10-6 9 7Z";
const STUDS = Array.from({ length: 12 }, (_, n) => n * 30);

/** @param {Schema<"Trophy">} trophy */
function shield({ kind, place }) {
  const [strokes, hue] = RUNES[kind] ?? [CROWN, "none"];
  const paint = place ? `metal-${place}` : `hue-${hue}`;
  return html`<svg class="trophy-shield ${paint}" viewBox="-25 -25 50 50" aria-hidden="true">
    <circle class="rim" r="24" />
    <circle class="face" r="19" />
    <path class="quarters" d="M0 0V-19A19 19 0 0 1 19 0ZV19A19 19 0 0 1-19 0Z" />
    ${STUDS.map((it) => html`<circle class="stud" cy="21.5" r="0.9" transform="rotate(${it})" />`)}
    <path class="rune" d=${strokes} />
  </svg>`;
}

/** @param {Schema<"Trophy">} trophy */
function address({ kind, about }) {
  if (kind === "season") return `/records/rating?season=${about}`;
  return kind === "tournament" ? `/tournaments/${about}` : null;
}

/** Prizes come before feats. @param {Schema<"Trophy">[]} trophies */
export const trophyShelf = (trophies) =>
  html`<ul class="trophies">
    ${[...trophies]
      .sort((one, other) => (one.place ?? 9) - (other.place ?? 9))
      .map((it) => {
        const href = address(it);
        return html`<li>
          ${shield(it)}
          <div>
            <strong>${href ? html`<a href=${href}>${it.title}</a>` : it.title}</strong>
            <small
              >${it.description} <time datetime=${it.earned_at}>${day(it.earned_at)}</time></small
            >
          </div>
        </li>`;
      })}
  </ul>`;
