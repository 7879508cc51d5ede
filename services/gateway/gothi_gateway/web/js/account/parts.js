// What the account's pages share.
import { get } from "../api.js";
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { forPlayers, tabs } from "../hall/parts.js";
import { Later } from "../later.js";
import { notify } from "../notices.js";

/** @returns {Later<Schema<"AccountDetails">>} */
export const accountDetails = () => new Later(() => get("/players/me/account"));

/** @param {Api.Player} me */
export const accountTabs = (me) =>
  tabs("Your account", {
    "/account": "Overview",
    ...(!me.guest && {
      "/account/password": "Password",
      "/account/verification": "Verification",
      "/account/tokens": "Tokens",
    }),
    "/account/data": "Data",
  });

/**
 * @param {string} title
 * @param {(me: Api.Player) => View} view
 * @param {{guests?: boolean}} [who]
 * @returns {Page}
 */
export const ownPage = (title, view, { guests } = {}) => ({
  title: () => `${title} · Gothi`,
  view: () =>
    frame(
      title,
      forPlayers(
        (me) =>
          html`${accountTabs(me)}
          ${
            me.guest && !guests
              ? html`<p>This needs <a href="/account">a name and a password</a>.</p>`
              : view(me)
          }`,
      ),
    ),
});

/** @param {string} name */
export const currentPassword = (name, label = "Your password") =>
  html`<label
    >${label} <input name=${name} type="password" required autocomplete="current-password"
  /></label>`;

export const newPassword = () =>
  html`<label
    ><span>New password <small>(8 characters or more)</small></span>
    <input name="password" type="password" required minlength="8" autocomplete="new-password"
  /></label>`;

/** It tells a password manager whose password the form has. @param {Api.Player} me */
export const username = (me) => html`<input hidden autocomplete="username" value=${me.name} />`;

/** A secret that the server never shows again. @param {string} label @param {string} secret */
export function shownOnce(label, secret) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(secret);
      notify("Copied.");
    } catch {
      // A page on plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(
        /** @type {Node} */ (document.getElementById("the-secret")),
      );
      notify("It is selected. Copy it yourself.");
    }
  };
  return html`<div class="secret shown-once" id="shown-once" role="status" tabindex="-1">
    <p><bdi>${label}</bdi>. You will not see it again.</p>
    <code id="the-secret">${secret}</code>
    <button type="button" onClick=${copy}>Copy</button>
  </div>`;
}
