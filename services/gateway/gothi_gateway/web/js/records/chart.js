// A rating, game by game. The drawing stretches to its box, so its labels stand outside it.
import { html } from "../dom.js";
import { day, figure } from "./words.js";

const START = 1000;
const STEPS = [10, 20, 50, 100, 200, 500, 1000];

/** @param {Schema<"SkillRating">} rating */
export function ratingChart({ history, games, value, peak }) {
  const values = [...(games === history.length ? [START] : []), ...history.map((it) => it.rating)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((it) => most - least <= 4 * it) ?? 2000;
  const low = Math.floor(least / step) * step;
  const bands = Math.floor((most - low) / step) + 1;
  const marks = Array.from({ length: bands + 1 }, (_, n) => low + (bands - n) * step);

  const height = (/** @type {number} */ it) =>
    (100 - (100 * (it - low)) / (bands * step)).toFixed(2);
  const points = values.map(
    (it, n) => `${((100 * n) / (values.length - 1)).toFixed(2)} ${height(it)}`,
  );
  const line = `M${points.join("L")}`;
  const dots = (points.length <= 30 ? points : []).map((it) => `M${it}h0`).join("");
  const told = `From ${figure(values[0])} to ${figure(value)}. The best was ${figure(peak)}.`;
  return html`<figure class="rating-chart">
    <div class="scale" aria-hidden="true">
      ${marks.map((it) => html`<span>${figure(it)}</span>`)}
    </div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${told}>
      <linearGradient id="rating-glow" x2="0" y2="1">
        <stop />
        <stop offset="1" />
      </linearGradient>
      <path class="grid" d=${marks.map((it) => `M0 ${height(it)}H100`).join("")} />
      <path d="${line}V100H0Z" fill="url(#rating-glow)" />
      <path class="line" d=${line} />
      <path class="dots" d=${dots} />
      <path class="dots last" d="M${points.at(-1)}h0" />
    </svg>
    <figcaption>
      <span>${day(history[0].at)}</span><span>${day(history[history.length - 1].at)}</span>
    </figcaption>
  </figure>`;
}
