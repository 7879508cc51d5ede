// The lists of cases, and the choice to serve on juries.
import { command, get } from "../api.js";
import { deskFrame } from "../desk/frame.js";
import { html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { Listing, forPlayers, tabs } from "../hall/parts.js";
import { Later } from "../later.js";
import { coins, dated, lasting } from "../words.js";
import { revealed } from "./ballots.js";
import { ROLES, caseName, stateWords, terms } from "./words.js";

/** @typedef {Schema<"CaseSummary">} Summary */

const TICKET = "/players/me/jury-ticket";

/** @param {View} body */
const courtFrame = (body) =>
  frame(
    "The court",
    html`${tabs("The court", { "/cases": "My cases", "/cases/decided": "Decided cases" })}${body}`,
  );

/** @param {Summary[]} cases */
const casesView = (cases) =>
  html`<ul class="listing cases">
    ${cases.map(
      (it) =>
        html`<li key=${it.id}>
          <a href="/cases/${it.id}">
            <strong>${caseName(it)}</strong>
            <small
              >${stateWords(it)}${it.deadline ? `, until ${dated(it.deadline)}` : ` · brought ${dated(it.brought_at)}`}</small
            >
          </a>
          ${it.role && html`<span class="badge">${ROLES[it.role] ?? it.role}</span>`}
        </li>`,
    )}
  </ul>`;

/** @returns {Page} */
export function courtPage() {
  /** @type {Listing<Summary>} */
  const mine = new Listing("/players/me/cases");
  /** @type {Later<Schema<"JuryTicket">>} */
  const ticket = new Later(() => get(TICKET));
  const [changing, tried] = [new Errand(), new Set()];

  /** @param {Summary[]} cases */
  const revealing = (cases) => {
    for (const { id, actions } of cases) {
      if (!actions.includes("reveal") || tried.has(id)) continue;
      tried.add(id);
      const done = get(`/cases/${id}`).then(revealed);
      // The case's own page tells of any trouble.
      done
        .then(() => mine.refresh())
        .then(
          () => redraw(),
          () => {},
        );
    }
    return casesView(cases);
  };

  /** @param {Api.Player} me @param {Schema<"JuryTicket">} held */
  const service = (me, held) => {
    const change = async () =>
      Object.assign(held, await command(held.serving ? "DELETE" : "PUT", TICKET));
    if (!me.verified && !held.serving)
      return html`<p>Jurors are verified players. <a href="/account">See your account</a></p>`;
    return html`${held.lapsed && html`<p class="hint">You lost your ticket by not voting in time.</p>`}
      <p role="status">
        ${held.serving ? "You can be drawn for a jury." : "You are not in the pool."}
      </p>
      ${changing.trouble}
      <button class=${held.serving ? "" : "primary"} onClick=${() => changing.run(change)}>
        ${held.serving ? "Leave the pool" : "Serve on juries"}
      </button>`;
  };

  const view = () =>
    courtFrame(
      html`${forPlayers(() => mine.show(revealing, "You have no case, and no jury to sit on."))}
      ${terms.show(
        (it) =>
          html`<div class="slabs">
            <section class="slab">
              <h2>Jury duty</h2>
              <p>
                Juries of ${it.jury_size} are drawn by lot. You read the evidence, vote in secret,
                and get ${coins(it.fee)} whichever way you vote.
              </p>
              ${forPlayers((me) => ticket.show((held) => service(me, held)))}
            </section>
            <section class="slab">
              <h2>Bring a case</h2>
              <p>
                For abuse, outside contact, botting or collusion, press Report at the table: during
                the game, or for ${lasting(it.dispute_window_seconds)} after it.
              </p>
              <p><a href="/games">Go to my games</a></p>
            </section>
          </div>`,
      )}`,
    );
  return { title: () => "The court · Gothi", view };
}

/** @returns {Page} */
export function decidedPage() {
  const cases = new Listing("/cases");
  return {
    title: () => "Decided cases · Gothi",
    view: () => courtFrame(cases.show(casesView, "No case has been decided yet.")),
  };
}

/** @returns {Page} */
export function deskPage() {
  const cases = new Listing("/desk/cases");
  const view = () =>
    html`<p>These have too few jurors. Cases of your own tables are not shown.</p>
      ${cases.show(casesView, "No case waits for your ruling.")}`;
  return {
    title: () => "Cases to rule on · Gothi",
    view: () => deskFrame("Cases to rule on", view),
  };
}
