// Signing up and in, and a guest's keeping of his account.
import { send } from "../api.js";
import { html } from "../dom.js";
import { go } from "../router.js";
import { player, refreshPlayer } from "../session.js";
import { Errand, frame } from "../hall/frame.js";
import { overview } from "./overview.js";
import { accountTabs } from "./parts.js";

/** @returns {Page} */
export function accountPage() {
  const [joining, entering, own] = [new Errand(), new Errand(), overview()];
  const then = new URLSearchParams(location.search).has("invited")
    ? () => history.back()
    : () => go("/games");

  /**
   * @param {Errand} errand
   * @param {string} label
   * @param {string} method
   * @param {string} path
   * @param {string} note
   */
  const form = (errand, label, method, path, note) => {
    const known = path === "/sessions";
    const submit = errand.submit(async (credentials) => {
      await send(method, path, credentials);
      await refreshPlayer();
      then();
    });
    return html`<form class="slab" key=${path} aria-label=${label} onSubmit=${submit}>
      <h2>${label}</h2>
      <p class="quiet">${note}</p>
      <label>Name <input name="name" required autocomplete="username" /></label>
      <label
        >Password
        <input
          name="password"
          type="password"
          required
          minlength=${known ? 1 : 8}
          autocomplete=${known ? "current-password" : "new-password"}
      /></label>
      ${errand.trouble}
      <button class=${known ? "" : "primary"}>${label}</button>
      ${known && html`<p><a href="/account/recovery">Forgotten your password?</a></p>`}
    </form>`;
  };

  function view() {
    if (player === undefined) return frame("Your account", null);
    if (player && !player.guest) return own(player);
    const password = "A password has 8 characters or more.";
    return frame(
      "Your account",
      html`${player && accountTabs(player)}
        <div class="slabs">
          ${
            player
              ? form(
                  joining,
                  "Keep this account",
                  "PUT",
                  "/players/me/credentials",
                  `Your games stay yours, on any device. ${password}`,
                )
              : form(
                  joining,
                  "Sign up",
                  "POST",
                  "/players",
                  `At the table you play under a saga name. ${password}`,
                )
          }
          ${form(
            entering,
            "Sign in",
            "POST",
            "/sessions",
            player ? "This leaves your guest games behind." : "Welcome back.",
          )}
        </div>
        <p class="quiet">
          What you say in a game stays in its log under your saga name. All seven players can read
          it once the game ends.
        </p>`,
    );
  }

  return { title: () => "Your account · Gothi", view };
}
