// Follows a viewer's feed from a cursor, whatever becomes of the connection.
import { backOff, get, pause, request } from "../api.js";

/** The server writes at least every 15 s, so a longer silence is a dead line. */
const SILENCE_MS = 40_000;
const HIDDEN_POLL_MS = 10_000;

/**
 * @typedef {object} Reader
 * @property {(item: Api.FeedItem, live: boolean) => void} hear `live` is false for the past
 * @property {() => Promise<boolean>} caughtUp says whether more can come
 * @property {(error: unknown) => boolean} lost says whether to try again
 */

/** @param {string} path @param {Reader} reader @param {AbortSignal} closed */
export async function follow(path, reader, closed) {
  let cursor = "0";
  let live = false;
  /** @param {Api.FeedItem} item */
  const hear = (item) => {
    cursor = item.cursor;
    if (!closed.aborted) reader.hear(item, live);
  };
  for (let failures = 0; !closed.aborted;) {
    try {
      /** @type {Api.FeedPage} */
      let page;
      do {
        page = await get(`${path}?after=${cursor}`);
        page.items.forEach(hear);
      } while (page.items.length);
      if (closed.aborted || !(await reader.caughtUp())) return;
      [live, failures] = [true, 0];
      // A browser has six connections to a server, so a hidden tab gives its one up.
      if (document.hidden) await untilShown();
      else await stream(`${path}?after=${cursor}`, hear, closed);
    } catch (error) {
      if (closed.aborted || !reader.lost(error)) return;
      await backOff(failures++);
    }
  }
}

/** @returns {Promise<void>} */
function untilShown() {
  const waited = new AbortController();
  pause(HIDDEN_POLL_MS).then(() => waited.abort());
  document.addEventListener("visibilitychange", () => waited.abort(), { signal: waited.signal });
  return new Promise((done) => waited.signal.addEventListener("abort", () => done()));
}

/**
 * Server-sent events, read by hand because an EventSource hides the signs of life.
 * @param {string} path
 * @param {(item: Api.FeedItem) => void} hear
 * @param {AbortSignal} closed
 */
async function stream(path, hear, closed) {
  const line = new AbortController();
  const { signal } = line;
  const hangUp = () => line.abort();
  closed.addEventListener("abort", hangUp, { signal });
  document.addEventListener("visibilitychange", hangUp, { signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const answer = await request(path, { headers: { Accept: "text/event-stream" }, signal });
    const chunks = answer.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; (chunk = (await chunks?.read())?.value) !== undefined;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      for (const it of lines) if (it.startsWith("data:")) hear(JSON.parse(it.slice(5)));
    }
    await pause(200); // so that a stream which ends at once is not asked for in a tight loop
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}
