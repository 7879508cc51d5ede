// What stands beside the board of a replay. gothi_cli/replay/story.py says what a story holds.
import { commMap } from "../board/comm-map.js";
import { html } from "../dom.js";
import { findingView } from "../table/intel.js";
import { graft, lineView, nameView, payoutView, resultMark } from "../table/marks.js";
import { ENDINGS, battleWords, counted, title } from "../words.js";

/** @typedef {import("../board/ring.js").Ring} Ring */
/** @typedef {Pick<Api.Report, "kinsmen" | "battles" | "headline">} Facts */
/**
 * @typedef {object} Chapter
 * @property {number} turn
 * @property {Api.Longhouses} before
 * @property {Api.Longhouses} after
 * @property {{between: Api.Pair, note: string, lines: Line[]}[]} talk
 * @property {{gothi: string | null, unit: string, words: string, succeeded: boolean | null}[]} orders
 * @property {string[]} news
 * @property {string[]} secrets
 * @property {Record<string, Api.Intel>} intel
 * @property {Facts & {badges: Record<string, string>, paper: string} | null} played
 */
/**
 * @typedef {object} Story
 * @property {string} title
 * @property {string[]} gothi
 * @property {string | null} viewer
 * @property {Chapter[]} chapters
 * @property {{ending: Api.Ending, cancelled: boolean} | null} ending
 */
/** @typedef {(ring: Ring, chapter: Chapter, ending: Story["ending"]) => View} Panel */

/** @type {Panel} */
function orders(ring, { orders, news, secrets, played }, end) {
  const battles = Object.entries(played?.battles ?? {}).map(([name, it]) => battleWords(name, it));
  const senders = [...new Set(orders.map((it) => it.gothi))];
  return html`
    ${
      end &&
      html`<section class="ending">
        <h2>
          ${end.cancelled ? "The game is cancelled" : (ENDINGS[end.ending.kind] ?? title(end.ending.kind))}
        </h2>
        ${payoutView(ring, end.ending)}
      </section>`
    }
    ${
      battles.length + news.length > 0 &&
      html`<section class="digest">
        <ul>
          ${battles.map((it) => html`<li class="news">${it}</li>`)}${news.map((it) => html`<li>${it}</li>`)}
        </ul>
      </section>`
    }
    ${secrets.map((it) => html`<p class="secret">${it}</p>`)}
    ${senders.map(
      (gothi) =>
        html`<section class="digest">
          <h2>${nameView(ring, gothi ?? "Vacant", gothi)}</h2>
          <ul>
            ${orders
              .filter((it) => it.gothi === gothi)
              .map(
                ({ unit, words, succeeded }) =>
                  html`<li>
                    <span><small>${unit}:</small> ${words}</span>
                    ${succeeded !== null && resultMark(succeeded)}
                  </li>`,
              )}
          </ul>
        </section>`,
    )}
  `;
}

/** @type {Panel} */
function talk(ring, { talk, before, turn }) {
  if (!talk.length) return html`<p class="quiet">No talk in this turn.</p>`;
  const ties = talk.map((it) => ({ between: it.between, kind: "own", weight: it.lines.length }));
  const living = Object.values(before).flatMap((it) => it.owner ?? []);
  return html`${commMap(ring, ties, living)}
  ${talk.map(
    ({ between, note, lines }) =>
      html`<details class="finding" open=${lines.some((it) => it.text)}>
        <summary>
          ${nameView(ring, between[0])} and ${nameView(ring, between[1])}
          <small>${counted(lines.length, "line")}${note && `; ${note}`}</small>
        </summary>
        <ol class="lines">
          ${lines.map((it, at) => [
            it.turn !== (lines[at - 1]?.turn ?? turn) &&
              html`<li class="turn-mark">Turn ${it.turn}</li>`,
            lineView(ring, it, {
              own: it.sender === (between.find((end) => end === ring.viewer) ?? between[0]),
            }),
          ])}
        </ol>
      </details>`,
  )}`;
}

/** @type {Panel} */
function intel(ring, { intel }) {
  const found = Object.entries(intel);
  if (!found.length) return html`<p class="quiet">No Intel in this turn.</p>`;
  return found.map(
    ([gothi, it]) =>
      html`<section class="finding">
        <h2>${nameView(ring, gothi)}’s ${title(it.order)}</h2>
        ${findingView(ring, it)}
      </section>`,
  );
}

/** @type {Panel} */
function times(_, { played }) {
  if (!played) return html`<p class="quiet">No issue of The Saga Times came out.</p>`;
  const page = new DOMParser().parseFromString(played.paper, "text/html");
  return html`<div class="paper" ref=${graft(page)} />`;
}

export const PANELS = { orders, talk, intel, times };
