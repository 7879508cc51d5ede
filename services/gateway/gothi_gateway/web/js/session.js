// Who is at the keyboard.
import { backOff, command, get, send } from "./api.js";
import { redraw } from "./dom.js";
import { tellNews } from "./lobby/news.js";
import { go } from "./router.js";
import { forgetGames } from "./storage.js";

const QUICK_POLL_MS = 1500;
const SLOW_POLL_MS = 4000;

/**
 * Null for a stranger, and undefined until the server has said.
 * @type {Api.Player | null | undefined}
 */
export let player;
let [asked, shown] = [0, 0];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watching;

export async function refreshPlayer() {
  const mine = ++asked;
  /** @type {Api.Visitor} */
  const visitor = await get("/sessions/current");
  /** @type {Api.Player | null} */
  const after = visitor.player ? await get("/players/me") : null;
  if (mine < shown) return; // a later look has overtaken this one
  const before = player;
  [player, shown] = [after, mine];
  if (before && after?.id === before.id) tellNews(before, after);
  watch();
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

/** @param {string} format @param {number | null} hour */
export async function joinQueue(format, hour) {
  await command("POST", "/queue", { format, hour });
  await refreshPlayer();
}

/** @param {string} format @param {number | null} hour */
export async function leaveQueue(format, hour) {
  await command("DELETE", `/queue/${format}${hour === null ? "" : `?hour=${hour}`}`);
  await refreshPlayer();
}

/** @param {string} game */
export async function leaveTable(game) {
  await command("DELETE", `/games/${game}/seats/me`);
  await refreshPlayer();
}

/** How soon to look again, if a roll call or a game may come for him. */
function nextLook() {
  if (!player) return 0;
  const soon = (/** @type {string} */ format) => format !== "serial";
  if (player.queues.some(soon) || (player.roll_call && soon(player.roll_call.format)))
    return QUICK_POLL_MS;
  const waits = player.queues.length || player.games.some((it) => it.status === "waiting");
  return waits ? SLOW_POLL_MS : 0;
}

function watch() {
  clearTimeout(watching);
  const wait = nextLook();
  if (wait) watching = setTimeout(() => refreshPlayer().catch(watch), wait);
}
