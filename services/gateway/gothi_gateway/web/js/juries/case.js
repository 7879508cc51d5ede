// One case: where it stands, what the viewer can do in it, and its record.
import { get, getAll } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { Later, laterEach } from "../later.js";
import { refreshPlayer } from "../session.js";
import { coins, dated } from "../words.js";
import { revealed } from "./ballots.js";
import { complaintsView, evidenceView, roundView, timelineView } from "./record.js";
import { tasksView } from "./tasks.js";
import { ROLES, caseName, outcomeWords, stateWords, terms } from "./words.js";

/** @typedef {Schema<"CourtCase">} Case */

const POLL_MS = 10_000;

/** @param {string} id @returns {Page} */
export function casePage(id) {
  const errand = new Errand();
  /** Counts what was shown, so that a slow poll cannot undo a command's answer. */
  let changes = 0;
  /** @type {Later<Case>} */
  const loaded = new Later(async () => {
    const it = await get(`/cases/${id}`);
    if (it.actions.includes("reveal")) act(async () => it);
    return it;
  });
  // It is fetched anew when the hearing opens, and when a complaint is joined.
  const evidence = laterEach(() => getAll(`/cases/${id}/evidence`));

  /** @param {() => Promise<Case>} change */
  function act(change) {
    changes++;
    return errand.run(async () => {
      const after = await change();
      show(await revealed(after).catch((error) => (show(after), Promise.reject(error))));
    });
  }

  /** @param {Case} after */
  function show(after) {
    if (after.penalty && after.role === "accused") refreshPlayer().catch(() => {});
    if (loaded.value) Object.assign(loaded.value, after);
    redraw();
  }

  async function poll() {
    if (!loaded.value || loaded.value.stage === "closed" || document.hidden || errand.busy) return;
    const before = changes;
    const after = await get(`/cases/${id}`).catch(() => null);
    if (!after || changes !== before) return;
    if (after.actions.includes("reveal")) act(async () => after);
    else show(after);
  }
  const polling = setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);

  /** @param {Case} it */
  const body = (it) => {
    const heard = it.timeline.some((step) => step.what === "opened");
    return html`<section class="slab standing" aria-label="Where it stands">
        <p class="lede" role="status">${stateWords(it)}</p>
        ${it.deadline && html`<p>Until ${dated(it.deadline)}, or sooner if all have acted.</p>`}
        ${notes(it)}
      </section>
      ${it.complaints.length > 0 && complaintsView(it, heard)}
      ${heard && it.complaints.length > 0 && evidence(it.complaints.length).show(evidenceView)}
      ${it.rounds.map((round, at) => roundView(it, round, at))}
      ${terms.show((terms) => tasksView(it, terms, errand, act))}${errand.trouble}
      ${timelineView(it)}
      <p><a href="/cases">Back to the court</a></p>`;
  };
  const heading = () => (loaded.value ? caseName(loaded.value) : "A case");
  return {
    title: () => `${heading()} · Gothi`,
    view: () => frame(heading(), loaded.show(body)),
    close() {
      clearInterval(polling);
      document.removeEventListener("visibilitychange", poll);
    },
  };
}

/** What the case means for the viewer. @param {Case} it */
function notes(it) {
  const [closed, wallet] = [it.stage === "closed", html`<a href="/wallet">your wallet</a>`];
  const fate = !closed ? "is held" : it.bond_lost ? "went to the developers’ fund" : "came back";
  const { verdict, penalty } = it.rounds[0] ?? {};
  return [
    verdict && !closed && `The first verdict is not final. ${outcomeWords(verdict, penalty)}.`,
    it.role &&
      html`${ROLES[it.role] ?? it.role}.
      ${it.game && html`<a href="/games/${it.game}">See the game</a>`}`,
    it.joined_to && html`<a href="/cases/${it.joined_to}">Follow the case that it joined</a>`,
    it.role === "accused" && !closed && "Any winnings of yours from this game are held meanwhile.",
    Number(it.bond) > 0 && `Your bond of ${coins(it.bond ?? "")} ${fate}.`,
    !closed && Number(it.deposit) > 0 && `You put down ${coins(it.deposit ?? "")} for the appeal.`,
    Number(it.forfeited) > 0 &&
      html`${coins(it.forfeited ?? "")} of winnings went to the developers’
      fund${it.role === "accused" && html`, out of ${wallet}`}.`,
  ].map((note) => note && html`<p>${note}</p>`);
}
