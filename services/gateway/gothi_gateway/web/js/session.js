// Who is at the keyboard.
import { backOff, command, get, pause, send } from "./api.js";
import { redraw } from "./dom.js";
import { notify } from "./notices.js";
import { go } from "./router.js";
import { forgetGames } from "./storage.js";

const QUEUE_POLL_MS = 1500;

/**
 * Null for a stranger, and undefined until the server has said.
 * @type {Api.Player | null | undefined}
 */
export let player;
let watchingQueue = false;

export async function refreshPlayer() {
  /** @type {Api.Visitor} */
  const visitor = await get("/sessions/current");
  /** @type {Api.Player | null} */
  const after = visitor.player ? await get("/players/me") : null;
  if (player && after?.id === player.id && player.queues.some((it) => !after.queues.includes(it))) {
    const known = new Set(player.games.map((it) => it.id));
    const matched = after.games.find((it) => !known.has(it.id));
    if (matched) summon(`/games/${matched.id}`);
  }
  player = after;
  watchQueue();
  redraw();
}

export async function meetPlayer() {
  for (let failures = 0; player === undefined; failures++) {
    await refreshPlayer().catch(() => backOff(failures));
  }
}

/** Nobody has to sign up to play. */
export async function signedInOrGuest() {
  await refreshPlayer();
  if (player) return;
  await send("POST", "/guests");
  await refreshPlayer();
  if (!player) throw new Error("Gothi needs a cookie to know you by. Allow cookies for this site.");
}

export async function signOut() {
  await send("DELETE", "/sessions/current");
  forgetGames();
  player = null;
  go("/");
}

/** @param {string} format */
export async function joinQueue(format) {
  await command("POST", "/queue", { format });
  player?.queues.push(format); // a seventh player is seated at once, and never seen to wait
  await refreshPlayer();
}

/** @param {string} format */
export async function leaveQueue(format) {
  await command("DELETE", `/queue/${format}`);
  await refreshPlayer();
}

async function watchQueue() {
  if (watchingQueue) return;
  watchingQueue = true;
  while (player?.queues.length) {
    await pause(QUEUE_POLL_MS);
    await refreshPlayer().catch(() => {});
  }
  watchingQueue = false;
}

/** @param {string} href */
function summon(href) {
  if (location.pathname === "/games") go(href);
  else notify("The queue has found you a game.", { href, label: "Take your seat" });
}
