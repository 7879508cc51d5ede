// One player's standing, and all that a moderator can do about it.
import { command, get } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { Later } from "../later.js";
import { refreshPlayer } from "../session.js";
import { dated } from "../words.js";
import { deskFrame } from "./frame.js";
import { penaltyList } from "./penalties.js";

/** @type {Record<string, string>} */
const DEEDS = { warning: "Warn", suspension: "Suspend", ban: "Ban" };

/** @param {string} id @returns {Page} */
export function filePage(id) {
  const path = `/desk/players/${id}`;
  const load = () => get(`/desk/players?name=${id}`);
  /** @type {Later<Schema<"PlayerFile">>} */
  const file = new Later(load);
  /** @type {Listing<Schema<"Penalty">>} */
  const penalties = new Listing(`${path}/penalties`);
  const [changing, punishing] = [new Errand(), new Errand()];
  let [kind, imposed] = ["warning", 0];

  /** @param {string} method @param {string} address @param {unknown} [body] */
  async function act(method, address, body) {
    await command(method, address, body);
    Object.assign(file.value ?? {}, await load());
    await penalties.refresh();
  }

  /** @param {string} label @param {string} method @param {string} address */
  const button = (label, method, address) =>
    html`<button onClick=${() => changing.run(() => act(method, address))}>${label}</button>`;

  const stepDown = () =>
    changing.run(() => command("DELETE", `/desk/moderators/${id}`).then(refreshPlayer));

  const impose = punishing.submit(async ({ reason, days }) => {
    await act("POST", `${path}/penalties`, { kind, reason, days: days ? Number(days) : null });
    [kind, imposed] = ["warning", imposed + 1];
  });

  const choose = (/** @type {Typed} */ event) => {
    kind = event.currentTarget.value;
    redraw();
  };

  const penaltyForm = () =>
    html`<form class="slab" key=${imposed} aria-label="New penalty" onSubmit=${impose}>
      <label
        >Penalty
        <select value=${kind} onChange=${choose}>
          <option value="warning">A warning</option>
          <option value="suspension">A suspension</option>
          <option value="ban">A ban</option>
        </select></label
      >
      ${
        kind === "suspension" &&
        html`<label
          >Days <input name="days" type="number" min="1" max="3650" defaultValue="7" required
        /></label>`
      }
      <label
        >The reason, which he reads
        <textarea name="reason" rows="3" maxlength="1000" required></textarea>
      </label>
      ${punishing.trouble}<button class="primary">${DEEDS[kind]}</button>
    </form>`;

  /** @param {Schema<"PlayerFile">} it */
  const offices = (it) =>
    html`${
      it.verified
        ? button("Withdraw verification", "DELETE", `${path}/verification`)
        : button("Vouch that he is a person", "PUT", `${path}/verification`)
    }
    ${
      it.moderator
        ? button("Dismiss as moderator", "DELETE", `/desk/moderators/${id}`)
        : button("Make moderator", "PUT", `/desk/moderators/${id}`)
    }`;

  /** @param {Schema<"PlayerFile">} it @param {boolean} own */
  function standing(it, own) {
    const marks = [
      it.guest && "guest",
      it.player.bot && "bot",
      it.verified ? "verified" : "not verified",
      it.moderator && "moderator",
      it.banned && "banned",
      it.suspended_until && `suspended until ${dated(it.suspended_until)}`,
    ].filter(Boolean);
    /** @param {Schema<"Penalty">} penalty */
    const lift = (penalty) =>
      !(own || penalty.lifted_at || penalty.kind === "forfeit") &&
      button("Lift", "DELETE", `${path}/penalties/${penalty.id}`);
    return html`<p class="row">
        ${marks.map((mark) => html`<span class="badge">${mark}</span>`)}
        <a href="/players/${id}">Profile</a>
      </p>
      <p class="row">
        ${own ? html`<button onClick=${stepDown}>Step down</button>` : !it.guest && !it.player.bot && offices(it)}
      </p>
      ${changing.trouble}
      <h2>Penalties</h2>
      ${penalties.show((all) => penaltyList(all, lift), "None.")} ${!own && penaltyForm()}`;
  }

  const view = () =>
    deskFrame(html`<bdi>${file.value?.player.name ?? "A player’s file"}</bdi>`, (me) =>
      file.show((it) => standing(it, me.id === id)),
    );
  return { title: () => "A player’s file · Gothi", view };
}
