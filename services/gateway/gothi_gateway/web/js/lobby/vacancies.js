// Seats whose players have gone, for substitutes to take.
import { command } from "../api.js";
import { focusOn, html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { go } from "../router.js";
import { player, refreshPlayer } from "../session.js";
import { paceWords, turnWords } from "../words.js";

/** @typedef {Schema<"Vacancy">} Vacancy */

const ROWS_A_PAGE = 25;

/** @returns {(() => View) & {refresh(): Promise<void>}} */
export function vacanciesSection() {
  /** @type {Listing<Vacancy>} */
  const vacancies = new Listing("/vacancies");
  const taking = new Errand();
  let chosen = "";
  let listed = 0;

  /** @param {string} id @param {string} focus */
  function choose(id, focus) {
    [chosen, taking.error] = [id, ""];
    focusOn(focus);
  }

  /** @param {Vacancy} vacancy */
  async function take({ id }) {
    try {
      const game = await command("POST", `/vacancies/${id}/seats`);
      refreshPlayer().catch(redraw);
      go(`/games/${game.id}`);
    } catch (error) {
      chosen = "";
      await vacancies.refresh();
      throw error;
    }
  }

  /** @param {Vacancy} it */
  const question = (it) =>
    html`<div>
      <p id="vacancy-terms">
        The seat is yours to the end of its game, and so are its winnings. You cannot hand it back,
        and the turns that you miss count against you.
      </p>
      <div class="row">
        <button
          id="take-vacancy"
          class="primary"
          aria-describedby="vacancy-terms"
          aria-disabled=${taking.busy}
          onClick=${() => taking.run(() => take(it))}
        >
          Take the seat
        </button>
        <button onClick=${() => choose("", `vacancy-${it.id}`)}>Not now</button>
      </div>
    </div>`;

  /** @param {Vacancy} it */
  const row = (it) =>
    html`<li key=${it.id} class="vacancy">
      <span
        ><strong>${paceWords(it)}</strong> <span class="badge">${it.kind}</span
        ><small>${turnWords(it.phases)}</small></span
      >
      ${
        chosen === it.id
          ? question(it)
          : player && !player.guest
            ? html`<button id="vacancy-${it.id}" onClick=${() => choose(it.id, "take-vacancy")}>
                Stand in
              </button>`
            : html`<span
                ><a href="/account">${player ? "Keep your account" : "Sign in"}</a> to stand
                in</span
              >`
      }
    </li>`;

  /** @param {Vacancy[]} items */
  function listView(items) {
    listed = items.length;
    return html`<p>
        A player has left a game for coins. The seat costs you nothing, and you learn which it is
        once you have it.
      </p>
      <ul class="listing">
        ${items.map(row)}
      </ul>`;
  }

  const view = () =>
    html`<section aria-labelledby="vacancies">
      <h2 id="vacancies">Substitutes wanted</h2>
      ${taking.trouble} ${vacancies.show(listView, "No seat needs a substitute just now.")}
    </section>`;
  // The list stands still under a question, and once he has asked for more of it.
  const refresh = async () => void (chosen || listed > ROWS_A_PAGE || (await vacancies.refresh()));
  return Object.assign(view, { refresh });
}
