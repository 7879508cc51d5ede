// Web push, in this browser and in his others.
import { command } from "../api.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { keep, recall } from "../storage.js";
import { dated } from "../words.js";

/** @import {Setup} from "./settings.js" */

const SUBSCRIPTIONS = "/players/me/push-subscriptions";
const WORKER = "/static/js/notifications/worker.js";

// The content policy takes no string for a script's address. This makes one address, and no other.
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("push-worker", {
  createScriptURL: () => WORKER,
});

/** Its scope is its own folder, so it controls no page and `ready` would never come. */
async function startWorker() {
  const registration = await navigator.serviceWorker.register(
    policy?.createScriptURL("") ?? WORKER,
  );
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active) {
    if (worker.state === "redundant") throw new Error("This browser could not start push.");
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  return registration;
}

/** @param {string} key the server's */
async function subscribe(key) {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("This browser blocks notifications here. Allow them in its settings.");
  }
  const { pushManager } = await startWorker();
  // An old one may be another account's, or for a key that the server has changed.
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => {
      throw new Error("This browser could not reach its push service. A private window has none.");
    });
  keep("push", (await command("POST", SUBSCRIPTIONS, made.toJSON())).id);
}

/** @param {() => Promise<void>} reload */
export function pushSection(reload) {
  const errand = new Errand();
  const isHere = (/** @type {Schema<"PushSubscription">} */ it) => it.id === recall("push", "");

  /** @param {Schema<"PushSubscription">} it */
  function browser(it) {
    const stop = () =>
      errand.run(() => command("DELETE", `${SUBSCRIPTIONS}/${it.id}`).then(reload));
    return html`<li key=${it.id}>
      <span class="address"
        >${isHere(it) ? "This browser" : "Another browser"}
        <small>Since ${dated(it.subscribed_at)}, through ${it.host}</small></span
      >
      <button onClick=${stop}>Stop</button>
    </li>`;
  }

  /** @param {Setup} it */
  function offer(it) {
    if (it.push_subscriptions.some(isHere)) return null;
    if (!("serviceWorker" in navigator && "PushManager" in window)) {
      return html`<p class="quiet">This browser offers no push on this site.</p>`;
    }
    const start = () => errand.run(() => subscribe(it.push_key).then(reload));
    return html`<p>Be told even when Gothi is closed, until you sign out here.</p>
      <p><button onClick=${start}>Notify me in this browser</button></p>`;
  }

  return (/** @type {Setup} */ it) =>
    html`<h2>Push</h2>
      ${offer(it)}${errand.trouble}
      ${
        it.push_subscriptions.length > 0 &&
        html`<ul class="listing">
          ${it.push_subscriptions.map(browser)}
        </ul>`
      }`;
}
