// What came of a turn in the sandbox, with nothing hidden.
import { html } from "../dom.js";
import { nameView, payoutView, resultMark } from "../table/marks.js";
import {
  ENDINGS,
  battleWords,
  counted,
  kinsmenWords,
  listed,
  skaldWords,
  title,
} from "../words.js";
import { joins } from "./positions.js";

/** @param {import("./sandbox.js").Sandbox} sandbox */
export function resultPanel({ ring, game, state: { outcome, position } }) {
  if (!outcome) return null;
  const { ending, battles, kinsmen, sheets, skalds } = outcome;
  const news = [...newsOf(position, outcome)];
  return html`
    ${
      ending &&
      html`<section class="ending">
        <h2>${ENDINGS[ending.kind] ?? title(ending.kind)}</h2>
        ${payoutView(ring, ending)}
      </section>`
    }
    <h2>What came of turn ${outcome.turn}</h2>
    ${!Object.keys(battles).length && html`<p class="quiet">There was no battle.</p>`}
    ${Object.entries(battles).map(
      ([name, battle]) =>
        html`<section class="digest battle ${battle.result}">
          <b>${battleWords(name, battle)}</b>
          <ul>
            ${battle.parties.map(
              ({ leader, companies, strength }) =>
                html`<li>
                  <span
                    >${nameView(ring, leader)} leads
                    ${companiesWords(companies) || "a berserk raid"}</span
                  >
                  ${strength || "bound"}
                </li>`,
            )}
            <li>
              <span>Defended by ${companiesWords(battle.defenders) || "nobody"}</span>
              ${battle.defense}
            </li>
          </ul>
        </section>`,
    )}
    ${
      news.length > 0 &&
      html`<section class="digest">
        <ul>
          ${news.map((it) => html`<li class="news">${it}</li>`)}
        </ul>
      </section>`
    }
    <h3>How the orders fared</h3>
    ${game.living.map((gothi) => {
      const skald = sheets[gothi]?.skald;
      return html`<section class="digest" key=${gothi}>
        <h4>${nameView(ring, gothi)}</h4>
        <ul>
          ${Object.values(kinsmen)
            .filter((it) => it.gothi === gothi)
            .map(
              (it) =>
                html`<li><span>${kinsmenWords(it.order)}</span> ${resultMark(it.succeeded)}</li>`,
            )}
          ${skald && html`<li><span>Skald: ${skaldWords(skald)}</span> ${resultMark(skalds[gothi])}</li>`}
        </ul>
      </section>`;
    })}
  `;
}

/** @param {string[]} names */
const companiesWords = (names) =>
  names.length > 0 && `${names.length > 1 ? "the companies" : "the company"} ${listed(names)}`;

/** @param {Api.Position} before @param {Api.Outcome} outcome */
function* newsOf(
  before,
  { position: after, vanquished, gifts, disrupted, published, grants, ending },
) {
  for (const it of vanquished) yield `${it} is vanquished.`;
  for (const [puppet, by] of Object.entries(after.puppets))
    yield `${by} makes a puppet of ${puppet}.`;
  for (const { giver, longhouse, receiver, lapsed } of gifts)
    yield `${giver}’s gift of ${longhouse} to ${receiver} ${lapsed ? "lapses" : "arrives"}.`;
  for (const { between } of after.comms)
    if (!before.comms.some((it) => joins(it.between, ...between)))
      yield `${listed(between)} now have a Comm.`;
  for (const it of disrupted) yield `The Comm of ${listed(it)} is disrupted.`;
  for (const it of published) yield `The Report prints the Comm of ${listed(it.between)}.`;
  for (const [gothi, grant] of Object.entries(grants))
    yield `${gothi}’s ${title(grant.order)}: ${grantWords(grant)}.`;
  if (after.silent_turns && !ending) {
    const left = after.ruleset.silent_limit - after.silent_turns;
    yield `Nobody gave an order. After ${counted(left, "more such turn")} the game is void.`;
  }
}

/** @param {Schema<"Grant">} grant */
function grantWords({ target, shares, comms, redacted }) {
  if (target)
    return `${target} talks with ${listed(shares.map((it) => `${it.gothi ?? "someone"} ${it.share}%`)) || "nobody"}`;
  return (
    comms.map((it) => `the Comm of ${listed(it)}`).join(", and ") + (redacted ? ", redacted" : "")
  );
}
