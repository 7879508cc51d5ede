// What has been said and decided in a case.
import { classes, html } from "../dom.js";
import { counted, dated, listed } from "../words.js";
import { byComm, lineView, quoted } from "./parts.js";
import { CHARGES, STEPS, outcomeWords, sentence } from "./words.js";

/** @typedef {Schema<"CourtCase">} Case */

/** @param {Case} it @param {boolean} heard */
export const complaintsView = (it, heard) =>
  html`<h2>The complaint</h2>
    <p class="quiet">${sentence(it.charge)}: ${CHARGES[it.charge]}</p>
    ${it.complaints.map((complaint) => {
      if (complaint.signal) return signalView(complaint.signal);
      const { accuser, against, lines, yours } = complaint;
      return html`<p>
          ${yours ? "You accuse" : `${accuser} accuses`} ${against}, citing
          ${counted(lines.length, "line")}.
          ${heard && against !== it.gothi && `The log shows that ${it.gothi} wrote under that name.`}
        </p>
        ${quoted(complaint.statement)}`;
    })}
    ${
      it.timeline.some((step) => step.what === "answered") &&
      html`<h2>The answer</h2>
        ${quoted(it.answer)}`
    }`;

/** @param {Schema<"CaseSignal">} signal */
const signalView = ({ kind, partner, figures, thresholds }) =>
  html`<p>
      The server saw a pattern: <strong>${sentence(kind)}</strong>${partner && `, with ${partner}`}.
      A pattern is a reason to look, and no proof.
      ${kind === "stopped_messages" && "Stopped lines are kept nowhere. Any cited below were sent next."}
    </p>
    <table class="roll">
      <thead>
        <tr>
          <th>Figure</th>
          <th class="number">Here</th>
          <th class="number">Threshold</th>
        </tr>
      </thead>
      <tbody>
        ${Object.entries(figures).map(
          ([name, value]) =>
            html`<tr>
              <td>${sentence(name)}</td>
              <td class="number">${value}</td>
              <td class="number">${thresholds[name]}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;

/** @param {Schema<"CaseLine">[]} lines */
export function evidenceView(lines) {
  if (!lines.length) return null;
  /** @param {Schema<"CaseLine">} line */
  const marks = ({ author, sender, cited, by_accused }) =>
    [
      author !== sender && `written by ${author}`,
      by_accused && "the accused",
      cited && "cited",
    ].map((it) => it && html`<span class="badge">${it}</span> `);
  return html`<h2>The evidence</h2>
    ${byComm(lines).map(
      ([ends, talk]) =>
        html`<h3>${ends}</h3>
          <ol class="evidence">
            ${talk.map(
              (it) =>
                html`<li class=${classes(it.cited && "cited")}>${lineView(it, marks(it))}</li>`,
            )}
          </ol>`,
    )}`;
}

/** @param {Case} it @param {Schema<"CaseRound">} round @param {number} at */
export function roundView(it, round, at) {
  const { size, pool_size: pool, verdict, votes } = round;
  const tally = Object.entries(votes ?? {}).map(
    ([vote, n]) => `${n} for ${vote.replace("_", " ")}`,
  );
  const bench =
    round.heard_by === "moderator"
      ? `A jury needs ${size}, and the pool had ${pool}. So it fell to a moderator.`
      : `A jury of ${size}, drawn from ${pool}. ` +
        (votes
          ? `The votes: ${listed(tally) || "none"}.`
          : `Votes sealed: ${round.committed}. Revealed: ${round.revealed}.`);
  return html`<h2>${at ? `The appeal, by the ${it.appellant}` : "The hearing"}</h2>
    <p>${bench}</p>
    ${verdict && html`<p><strong>${outcomeWords(verdict, round.penalty)}.</strong></p>`}
    ${round.reasons && quoted(round.reasons)}
    ${round.fees_paid === false && html`<p class="hint">The developers’ fund could not pay the jurors.</p>`}
    ${round.pool_hash && drawView(it, round, at + 1)}`;
}

/** @param {Case} it @param {Schema<"CaseRound">} round @param {number} number */
const drawView = (it, { pool_hash, seed_hash, seed, pool, jurors }, number) =>
  html`<details class="draw">
    <summary>Check the draw</summary>
    <p>
      The hashes came out before the draw.
      ${!seed && "The pool and the seed follow when the case closes."} The jurors are those for whom
      the SHA-256 of <code>SEED|${number}|jury|${it.id}|PLAYER</code> is lowest.
    </p>
    <dl>
      ${Object.entries({ pool_hash, seed_hash, seed, jurors, pool }).map(
        ([name, value]) =>
          value &&
          html`<dt>${sentence(name)}</dt>
            <dd><code>${[value].flat().join(",")}</code></dd>`,
      )}
    </dl>
  </details>`;

/** @param {Case} it */
export const timelineView = (it) =>
  html`<h2>Timeline</h2>
    <ol class="timeline">
      ${it.timeline.map(
        ({ at, what }) =>
          html`<li>
            ${STEPS[what] ?? sentence(what)}
            <small><time datetime=${at}>${dated(at)}</time></small>
          </li>`,
      )}
    </ol>`;
