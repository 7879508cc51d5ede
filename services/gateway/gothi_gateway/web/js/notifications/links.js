// Where the links in a mail lead. Each has its secret in the fragment, which reaches no log.
import { command } from "../api.js";
import { html } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { forPlayers } from "../hall/parts.js";

/**
 * It waits for a press, since mail scanners open every link.
 * @param {string} label
 * @param {(code: string) => Promise<unknown>} work
 * @param {View} before
 * @param {View} after
 */
function onePress(label, work, before, after) {
  const [errand, code] = [new Errand(), location.hash.slice(1)];
  let done = false;
  const press = () => errand.run(() => work(code).then(() => (done = true)));
  return () => {
    if (!/^[\w-]+$/.test(code))
      return html`<p class="warning">This link is cut. Copy all of it.</p>`;
    return done
      ? html`<p role="status">${after}</p>
          <p><a href="/notifications/settings">Choose what you are told</a></p>`
      : html`<p>${before}</p>
          ${errand.trouble}
          <p><button class="primary" onClick=${press}>${label}</button></p>`;
  };
}

/** @returns {Page} */
export function confirmPage() {
  const view = onePress(
    "Confirm",
    (code) => command("PUT", "/players/me/mail-address/confirmation", { code }),
    "Gothi will write to this address, and it will be able to recover your account.",
    "Your address is confirmed.",
  );
  return {
    title: () => "Confirm your address · Gothi",
    view: () => frame("Confirm your address", forPlayers(view)),
  };
}

/** @returns {Page} */
export function unsubscribePage() {
  const view = onePress(
    "Unsubscribe",
    (code) => command("POST", `/unsubscriptions/${code}`),
    "You will get no more notifications by mail. The address can still recover your account.",
    "You are unsubscribed.",
  );
  return { title: () => "Unsubscribe · Gothi", view: () => frame("Unsubscribe", view()) };
}
