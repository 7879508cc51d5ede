// His address, and how he wants his mail.
import { command } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";

/** @import {Changes, Setup} from "./settings.js" */

const ADDRESS = "/players/me/mail-address";

/** @param {() => Promise<void>} reload @param {(changes: Changes) => Promise<void>} choose */
export function mailSection(reload, choose) {
  const errand = new Errand();
  let changing = false;

  /** @param {Setup} it */
  function form(it) {
    const give = errand.submit(async (fields) => {
      const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
      const first = !it.address && it.preferences.time_zone === "UTC";
      if (first && here !== "UTC") await choose({ time_zone: here });
      await command("PUT", ADDRESS, fields);
      await reload();
      changing = false;
    });
    return html`<form class="slab" aria-label="Address" onSubmit=${give}>
      <label
        >E-mail address <input name="address" type="email" autocomplete="email" required
      /></label>
      <label
        >Your password, since the address can recover your account
        <input name="password" type="password" autocomplete="current-password" required />
      </label>
      <button class="primary">Send me a link</button>
    </form>`;
  }

  /** @param {"mail" | "mail_fast_games"} name @param {string} label @param {Setup} it */
  const choice = (name, label, { preferences }) =>
    html`<label class="choice"
      ><input
        type="checkbox"
        checked=${preferences[name]}
        onChange=${() => choose({ [name]: !preferences[name] })}
      />${label}</label
    >`;

  /** @param {Setup} it */
  function manner(it) {
    const zone = it.preferences.time_zone;
    const zones = new Set(["UTC", zone, ...Intl.supportedValuesOf("timeZone")].sort());
    return html`<div class="slab">
      ${choice("mail", "Send me notifications by mail", it)}
      ${choice("mail_fast_games", "Also for each turn of Blitz and Immersion", it)}
      <label
        >The time zone of my mail
        <select
          value=${zone}
          onChange=${(/** @type {Typed} */ event) => choose({ time_zone: event.currentTarget.value })}
        >
          ${[...zones].map((one) => html`<option value=${one}>${one.replaceAll("_", " ")}</option>`)}
        </select></label
      >
    </div>`;
  }

  function change() {
    changing = true;
    redraw(() => document.querySelector("input")?.focus());
  }

  const remove = () => errand.run(() => command("DELETE", ADDRESS).then(reload));

  /** @param {Setup} it @param {Api.Player} me */
  function body(it, me) {
    if (!it.sends_mail) return html`<p class="quiet">This server sends no mail.</p>`;
    if (me.guest) return html`<p><a href="/account">Keep your account</a> to get mail.</p>`;
    const waiting = it.unconfirmed_address;
    return html`${it.address && html`<p class="address">Mail goes to <b>${it.address}</b>.</p>`}
    ${
      waiting &&
      html`<p class="hint address" role="status">
        A link is on its way to <b>${waiting}</b>. Open it to confirm the address.
      </p>`
    }
    ${
      changing || !(it.address || waiting)
        ? form(it)
        : html`<p class="row">
            <button onClick=${change}>Change address</button>
            <button onClick=${remove}>Remove address</button>
          </p>`
    }
    ${errand.trouble}${it.address && manner(it)}`;
  }

  return (/** @type {Setup} */ it, /** @type {Api.Player} */ me) =>
    html`<h2>Mail</h2>
      ${body(it, me)}`;
}
