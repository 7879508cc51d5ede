// What a player who waits for a game is told, from two looks at his account.
import { now } from "../api.js";
import { announce, notify } from "../notices.js";
import { go } from "../router.js";

/** Where he has nothing to lose by being taken to his game. */
const IDLE_PAGES = ["/", "/games", "/lobby"];

/** @param {Api.Player} before @param {Api.Player} after */
export function tellNews(before, after) {
  const [was, is] = [before.roll_call, after.roll_call];
  const known = new Map(before.games.map((it) => [it.id, it.status]));
  const queued = (was && !was.game) || before.queues.some((it) => !after.queues.includes(it));
  const begun = after.games.find((it) =>
    known.has(it.id) ? known.get(it.id) === "waiting" && it.status === "running" : queued,
  );
  if (is && !is.answered && is.ends_at !== was?.ends_at)
    announce("Roll call. Say that you are here, at the top of the page.");
  if (begun) return summon(`/games/${begun.id}`);
  if (!was || is) return;
  const kept = was.game
    ? after.games.some((it) => it.id === was.game)
    : after.queues.includes(was.format);
  if (!kept && !was.answered && Date.parse(was.ends_at) <= now() + 3000)
    notify(
      `You missed the roll call, and lost your place.${was.game ? " Your stake is back." : ""}`,
      {
        href: "/lobby",
        label: "To the lobby",
      },
    );
  else if (kept && was.answered && !was.game && !after.games.some((it) => it.status === "waiting"))
    notify("Not all seven came. You keep your place at the front of the queue.");
}

/** @param {string} href */
function summon(href) {
  if (IDLE_PAGES.includes(location.pathname)) go(href);
  else if (location.pathname !== href)
    notify("Your game has begun.", { href, label: "Take your seat" });
}
