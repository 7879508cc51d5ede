// A table that has not filled. Its invite travels in the link's fragment, which no server log sees.
import { command } from "../api.js";
import { shieldArt } from "../board/art.js";
import { html, redraw } from "../dom.js";
import { go } from "../router.js";
import { player, signedInOrGuest } from "../session.js";
import { FORMATS, counted, title } from "../words.js";
import { Errand, frame } from "./frame.js";

const SEATS = 7;

/** @param {string} id @returns {(game: Api.Game) => View} */
export function waitingRoom(id) {
  const errand = new Errand();
  let [copied, sat] = [false, false];

  async function sit() {
    await signedInOrGuest();
    await command("POST", `/games/${id}/seats`, { invite: location.hash.slice(1) });
    sat = true;
  }

  async function cancel() {
    await command("DELETE", `/games/${id}`);
    go("/games");
  }

  async function copy() {
    const field = /** @type {HTMLInputElement} */ (document.getElementById("invite"));
    field.select();
    // Only a secure page has the clipboard, and a table on a home network is plain HTTP.
    copied = await (navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    redraw();
  }

  /** @param {Api.Game} game */
  function actions({ waiting_seat: seat, seats_taken }) {
    if (seats_taken === SEATS || (sat && !seat)) return html`<p>Taking your seat…</p>`;
    if (!seat && !location.hash)
      return html`<p>A seat needs the link of invitation. Stay here to watch.</p>`;
    if (!seat) {
      return html`<div class="row">
          <button class="primary grand" onClick=${() => errand.run(sit)}>Take a seat</button>
        </div>
        ${
          !player &&
          html`<p class="quiet">
            You will play as a guest, unless you <a href="/account?invited">sign in</a> first.
          </p>`
        }`;
    }
    // So that the address bar, which people share too, is the invitation.
    if (seat.invite && !location.hash) history.replaceState(null, "", `#${seat.invite}`);
    return html`<label
        >Send this link to your friends
        <input id="invite" readonly value="${location.origin}/games/${id}#${seat.invite}"
      /></label>
      <div class="row">
        <button class="primary" onClick=${copy}>${copied ? "Copied" : "Copy the link"}</button>
        ${
          seat.creator &&
          html`<button onClick=${() => errand.run(cancel)}>Cancel the table</button>`
        }
      </div>
      ${
        /^(localhost|127\.|\[::1\])/.test(location.hostname) &&
        html`<p class="hint">
          This address works on this computer alone. For friends on other devices, open the game by
          an address that they can reach.
        </p>`
      }`;
  }

  return (game) => {
    if (game.status === "cancelled")
      return frame("This table was cancelled", html`<p><a href="/games">My games</a></p>`);
    const free = SEATS - game.seats_taken;
    return frame(
      "A table is gathering",
      html`<div class="slab">
        <svg class="seats" viewBox="-20 -20 280 40" aria-hidden="true">
          ${Array.from(
            { length: SEATS },
            (_, at) =>
              html`<g
                class=${at < game.seats_taken ? `hue-${at}` : "hue-none free"}
                transform="translate(${at * 40} 0)"
                >${shieldArt("")}</g
              >`,
          )}
        </svg>
        <p role="status">
          ${
            free
              ? `The game starts when ${counted(free, "more seat is", "more seats are")} taken.`
              : "All seven are here."
          }
        </p>
        <p class="quiet">
          ${title(game.format)}.
          ${
            FORMATS[game.format] ??
            `Talk lasts ${counted(Math.ceil(game.phases.open_comms / 60), "minute")} a turn.`
          }
        </p>
        ${actions(game)}${errand.trouble}
      </div>`,
    );
  };
}
