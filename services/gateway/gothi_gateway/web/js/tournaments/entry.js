// What a visitor, an entrant, the director and a moderator can do about a tournament.
import { command } from "../api.js";
import { spending } from "../coins/spending.js";
import { focusOn, html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { player, refreshPlayer, signedInOrGuest } from "../session.js";
import { coins, counted } from "../words.js";
import { nth } from "../records/words.js";
import { OUT } from "./words.js";

/** @typedef {Schema<"Tournament">} Tournament */
/** @typedef {{label: string, warning: string, address: string}} Doubt A DELETE to confirm. */

/** @param {string} id @param {() => Promise<unknown>} refresh */
export function entryDesk(id, refresh) {
  const [path, errand] = [`/tournaments/${id}`, new Errand()];
  /** @type {Doubt | null} */
  let doubt = null;

  /** @param {() => Promise<unknown>} work */
  const doing = (work) => () =>
    errand.run(async () => {
      await work();
      doubt = null;
      await Promise.all([refreshPlayer(), refresh()]);
      focusOn("tournament-desk");
    });
  /** @param {Tournament} it */
  const enter = ({ stake }) =>
    doing(async () => {
      await signedInOrGuest();
      const body = { invite: location.hash.slice(1) };
      await spending("your entry", stake, () => command("POST", `${path}/entries`, body));
    });
  /** @param {Doubt | null} it */
  const ask = (it) => () => {
    doubt = it;
    redraw(() => document.getElementById("tournament-desk")?.focus());
  };
  /** @param {string} label @param {string} warning @param {string} address */
  const grave = (label, warning, address) =>
    html`<button onClick=${ask({ label, warning, address })}>${label}</button>`;

  /** @param {Tournament} it */
  function invitation(it) {
    const stake = it.stake && coins(String(it.stake));
    if (it.entrants >= it.max_entrants) return html`<p>Every place is taken.</p>`;
    if (!it.open && !it.invite && !location.hash)
      return html`<p>Entering needs the director’s link of invitation.</p>`;
    if (stake && (!player || player.guest))
      return html`<p>
        Playing for coins needs <a href="/account?invited">an account with a password</a>.
      </p>`;
    return html`${it.open_names && html`<p><strong>Open names:</strong> everyone will see which Gothi you play.</p>`}
      ${stake && html`<p>You have ${coins(String(player?.vested))} to stake. It comes back if you withdraw before the start, and not after.</p>`}
      ${!player && html`<p>You will play as a guest, unless you <a href="/account?invited">sign in</a> first.</p>`}
      <button class="primary" onClick=${enter(it)}>
        ${stake ? `Stake ${stake} and enter` : "Enter"}
      </button>`;
  }

  /** @param {Tournament} it */
  function buttons(it) {
    if (it.ended_at) return [];
    const [open, directs] = [it.status === "open", it.director.id === player?.id];
    const loss = `You cannot come back${it.stake ? ", and your stake stays in the pot" : ""}.`;
    const refund = it.stake ? " Every stake goes back." : "";
    const start = doing(() => command("POST", `${path}/start`));
    const withdraw = doing(async () => {
      // The page may be behind, and after the start this would cost him his stake unasked.
      await refresh();
      if (it.status === "running") throw new Error("It has just started, so you are still in.");
      await command("DELETE", `${path}/entries/me`);
    });
    return [
      open &&
        directs &&
        !it.starts_at &&
        html`<button class="primary" disabled=${it.entrants < 7} onClick=${start}>
          ${it.entrants < 7 ? `Start: needs ${7 - it.entrants} more` : "Start now"}
        </button>`,
      open && it.you && html`<button onClick=${withdraw}>Withdraw</button>`,
      !open && it.you && !it.you.standing.out && grave("Withdraw", loss, `${path}/entries/me`),
      open && directs && grave("Cancel the tournament", `This cannot be undone.${refund}`, path),
      player?.moderator &&
        !directs &&
        !it.you &&
        grave("Call it off, as moderator", `Its name is erased too.${refund}`, `/desk${path}`),
    ].filter(Boolean);
  }

  /** @param {Doubt} it */
  const confirmation = ({ label, warning, address }) =>
    html`<p class="warning" role="alert">${warning}</p>
      <div class="row">
        <button onClick=${doing(() => command("DELETE", address))}>${label}</button>
        <button onClick=${ask(null)}>Never mind</button>
      </div>`;

  /** `brief` leaves out the buttons. */
  return (/** @type {Tournament} */ it, /** @type {boolean} */ brief) => {
    const [open, acts] = [it.status === "open", brief ? [] : buttons(it)];
    const parts = [
      it.you ? it.status !== "cancelled" && yours(it, it.you) : open && invitation(it),
      open &&
        it.invite &&
        html`<label
          >Send this link to those you invite
          <input readonly value="${location.origin}${path}#${it.invite}"
        /></label>`,
      doubt ? confirmation(doubt) : acts.length > 0 && html`<div class="row">${acts}</div>`,
      errand.trouble,
    ];
    return (
      parts.some(Boolean) &&
      html`<section class="slab" id="tournament-desk" tabindex="-1" aria-label="Your part">
        ${parts}
      </section>`
    );
  };
}

/** @param {Tournament} it @param {Schema<"TournamentEntry">} entry */
function yours(it, { standing: { place, points, out, prize, trophy }, game, bye }) {
  if (it.status === "open") return html`<p>You have entered. Your table will be shown here.</p>`;
  const words = [
    out && `You are no longer in it: ${OUT[out] ?? out}.`,
    place &&
      `You ${it.ended_at ? "finished" : "stand"} ${nth(place)}, with ${counted(Number(points), "point")}.`,
    bye && "You have a bye this round, which scores 1.",
    trophy && "A trophy hangs on your profile.",
  ].filter(Boolean);
  const won = html`Your prize of ${coins(String(prize))} is in <a href="/wallet">your wallet</a>.`;
  return html`${words.length > 0 && html`<p>${words.join(" ")} ${Number(prize) > 0 && won}</p>`}
  ${game && html`<p class="lede"><a href="/games/${game}">Go to your table</a></p>`}`;
}
