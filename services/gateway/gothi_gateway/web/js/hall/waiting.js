// A table that has not filled. Its invite travels in the link's fragment, which no server log sees.
import { command } from "../api.js";
import { shieldArt } from "../board/art.js";
import { spending } from "../coins/spending.js";
import { html, redraw } from "../dom.js";
import { rollCallProgress } from "../lobby/roll-call.js";
import { go } from "../router.js";
import { leaveTable, player, refreshPlayer, signedInOrGuest } from "../session.js";
import { FORMATS, coins, counted, dated, lasting, paceWords, percent } from "../words.js";
import { Errand, frame } from "./frame.js";

const SEATS = 7;

/** @type {Record<string, string>} */
const CANCELLED = {
  choice: "Its maker gave it up.",
  expired: "It did not fill in time.",
  abandoned: "Everyone left it.",
  operator: "The operator called it off.",
};

/** @param {Api.Game} game */
function conditions({ gathering, pot, seats_taken }) {
  if (!gathering) return null;
  const { stake, open, min_reliability, expires_at } = gathering;
  const lines = [
    stake &&
      `Each player stakes ${coins(String(stake))}, for a pot of ${coins(String(pot))}. A roll call comes before the game. Whoever leaves or misses it gets his stake back.`,
    open && "It is listed in the lobby, and anyone may sit.",
    min_reliability > 0 && `It asks for a reliability of ${percent(min_reliability)}.`,
    expires_at && seats_taken < SEATS && `It is cancelled unless it fills by ${dated(expires_at)}.`,
  ];
  return lines.filter(Boolean).map((it) => html`<p class="quiet">${it}</p>`);
}

/** @param {string} id @returns {(game: Api.Game) => View} */
export function waitingRoom(id) {
  const errand = new Errand();
  let [copied, sat, called] = [false, false, ""];

  /** @param {string | null | undefined} stake */
  async function sit(stake) {
    if (!stake) await signedInOrGuest();
    const body = { invite: location.hash.slice(1) };
    await spending("your stake", stake, () => command("POST", `/games/${id}/seats`, body));
    sat = true;
    await refreshPlayer();
  }

  async function leave() {
    await leaveTable(id);
    go("/games");
  }

  const leaveButton = () =>
    html`<button onClick=${() => errand.run(leave)}>Leave the table</button>`;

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
  function actions({ waiting_seat: seat, seats_taken, gathering }) {
    const stake = gathering?.stake;
    if (seat) sat = false;
    if (gathering?.roll_call_ends_at)
      return html`${rollCallProgress(id)}${seat && html`<div class="row">${leaveButton()}</div>`}`;
    if (sat || (seat && seats_taken === SEATS)) return html`<p>Taking your seat…</p>`;
    if (seats_taken === SEATS) return null;
    if (!seat && stake && (!player || player.guest))
      return html`<p>
        A game for coins needs <a href="/account?invited">an account with a password</a>.
      </p>`;
    if (!seat && !location.hash && !gathering?.open)
      return html`<p>A seat needs the link of invitation. Stay here to watch.</p>`;
    if (!seat) {
      return html`<div class="row">
          <button class="primary grand" onClick=${() => errand.run(() => sit(stake))}>
            ${stake ? `Stake ${coins(String(stake))} and sit` : "Take a seat"}
          </button>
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
        ${(!seat.creator || seats_taken > 1) && leaveButton()}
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
      return frame(
        "This table was cancelled",
        html`<p>
            ${CANCELLED[game.gathering?.cancelled_because ?? ""]}
            ${game.gathering?.stake && "Every stake goes back."}
          </p>
          <p><a href="/games">My games</a></p>`,
      );
    const call = game.gathering?.roll_call_ends_at ?? "";
    if (call !== called && game.waiting_seat) refreshPlayer().catch(() => {});
    called = call;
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
              : call
                ? "All seven seats are taken, and the roll is being called."
                : "All seven are here."
          }
        </p>
        <p class="quiet">
          ${paceWords(game)}.
          ${FORMATS[game.format] ?? `Talk lasts ${lasting(game.phases.open_comms)} a turn.`}
        </p>
        ${conditions(game)}${actions(game)}${errand.trouble}
      </div>`,
    );
  };
}
