// What the viewer can do in a case now.
import { command } from "../api.js";
import { amountOf, millionths } from "../coins/amounts.js";
import { spending } from "../coins/spending.js";
import { html } from "../dom.js";
import { player } from "../session.js";
import { coins, counted } from "../words.js";
import { ballotIn, seal } from "./ballots.js";
import { choices, proseField } from "./parts.js";
import { sentence, votesOn } from "./words.js";

/** @typedef {Schema<"CourtCase">} Case */
/** @typedef {(change: () => Promise<Case>) => Promise<void>} Act */

/**
 * @param {Case} it
 * @param {Schema<"CourtTerms">} terms
 * @param {import("../hall/frame.js").Errand} errand
 * @param {Act} act
 */
export function tasksView(it, terms, errand, act) {
  const [path, can] = [`/cases/${it.id}`, (/** @type {string} */ a) => it.actions.includes(a)];

  /** @param {string} heading @param {(fields: Record<string, string>) => Promise<Case>} send @param {View} body */
  const form = (heading, send, body) => {
    /** @param {Submitted} event */
    const submit = (event) => {
      event.preventDefault();
      const fields = Object.fromEntries(new FormData(event.currentTarget));
      act(() => send(/** @type {Record<string, string>} */ (fields)));
    };
    return html`<form class="slab task" key=${heading} aria-label=${heading} onSubmit=${submit}>
      <h2>${heading}</h2>
      ${body}
    </form>`;
  };
  /** @param {string} label */
  const button = (label) =>
    html`<button class="primary" aria-disabled=${errand.busy}>${label}</button>`;

  const verdict = html`${choices("Your verdict", "vote", votesOn(terms))}
  ${
    it.appellant === "accused" &&
    html`<p class="hint">
      The accused appealed, so a heavier penalty than the first counts as the first.
    </p>`
  }`;

  return [
    it.ballot && ballotView(it),
    can("withdraw") &&
      form(
        "Withdraw",
        () => command("DELETE", path),
        html`<p>While the game runs you can take the case back. The accused will never know.</p>
          <button>Withdraw the case</button>`,
      ),
    can("appeal") &&
      form(
        "Appeal",
        () =>
          spending("the jurors’ fees", depositOf(terms), () => command("PUT", `${path}/appeal`)),
        html`<p>${appealWords(it, terms)}</p>
          <div class="row">
            ${button("Appeal")}
            <button type="button" onClick=${() => act(() => command("PUT", `${path}/acceptance`))}>
              Accept the verdict
            </button>
          </div>`,
      ),
    can("answer") &&
      form(
        "Your answer",
        (fields) => command("PUT", `${path}/answer`, fields),
        html`${proseField("What the jury should know, under saga names only", "text", terms, it.answer)}
        ${it.answer ? html`<button>Change my answer</button>` : button("Send my answer")}`,
      ),
    can("commit") &&
      form(
        it.ballot ? "Change your vote" : "Your vote",
        ({ vote }) => seal(it.id, player?.id ?? "", vote),
        html`${verdict}
          <p class="quiet">
            Nobody can read it until the voting closes. Then open the court again in this browser,
            which reveals it and earns you ${coins(terms.fee)}.
          </p>
          ${button("Seal my vote")}`,
      ),
    can("rule") &&
      form(
        "Your ruling",
        (fields) => command("PUT", `/desk${path}/ruling`, fields),
        html`${verdict} ${proseField("Your reasons, which the parties read", "reasons", terms)}
        ${button("Rule")}`,
      ),
  ];
}

/** @param {Case} it */
function ballotView(it) {
  const [shown, kept] = [it.ballot?.vote, ballotIn(it)?.vote];
  if (shown) return html`<p class="hint">Your vote is revealed: ${sentence(shown)}.</p>`;
  if (!it.actions.length) return html`<p class="hint">Your vote was not revealed in time.</p>`;
  if (kept) return html`<p class="hint" role="status">Your vote is sealed: ${sentence(kept)}.</p>`;
  return html`<p class="warning">
    You sealed your vote in another browser, which alone can reveal it.
    ${it.actions.includes("commit") ? "You can vote again here." : "Open this page there."}
  </p>`;
}

/** @param {Schema<"CourtTerms">} terms */
const depositOf = (terms) => amountOf(millionths(terms.fee) * BigInt(terms.appeal_jury_size));

/** @param {Case} it @param {Schema<"CourtTerms">} terms */
function appealWords(it, terms) {
  const [deposit, size] = [coins(depositOf(terms)), terms.appeal_jury_size];
  const usual = `There is one appeal, to ${counted(size, "other juror")}. You put down ${deposit} for their fees, which comes back if you win.`;
  if (it.role !== "accused") return usual;
  return `${usual} If you do not have it, you are heard all the same. The penalty cannot grow.`;
}
