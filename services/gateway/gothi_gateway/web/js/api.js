// Calls to the public API. The session is the cookie that the server set.

export const API = "/api/v1";

const TIMEOUT_MS = 15_000;
const PATIENCE_MS = 20_000;

export class ApiError extends Error {
  /** @param {number} status 0 if there was no answer @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/**
 * Whether trying again may help.
 * @param {unknown} error
 */
export const isPassing = (error) =>
  !(error instanceof ApiError) || error.status === 0 || error.status > 500;

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The wait before another try.
 * @param {number} failures
 */
export const backOff = (failures) =>
  pause(Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2));

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

let skew = 0;

/** The time by the server's clock, since a phone's may be minutes out. */
export const now = () => Date.now() + skew;

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  const answer = await fetch(API + path, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...init,
  }).catch(() => {
    throw new ApiError(0, "offline", "The server cannot be reached. Check your connection.");
  });
  // The header is up to two seconds stale, so a small difference says nothing.
  const ahead = Date.parse(answer.headers.get("date") ?? "") + 1000 - Date.now();
  if (!Number.isNaN(ahead)) skew = Math.abs(ahead) > 3000 ? ahead : 0;
  if (answer.ok) return answer;
  const problem = await answer.json().catch(() => ({}));
  const detail = problem.detail ?? `The server answered ${answer.status}.`;
  throw new ApiError(answer.status, problem.code ?? "unavailable", forPeople(detail));
}

/** A refusal less what is for programmers and operators. @param {string} detail */
const forPeople = (detail) =>
  detail
    .replace(/^(body|q): (.)/, (_, __, first) => first.toUpperCase())
    .replace(/ \(GOTHI_[A-Z_, ]+\)/g, "")
    .replaceAll("`", "");

/** @param {string} path @param {RequestInit} [init] @returns {Promise<any>} */
export async function get(path, init) {
  const text = await (await request(path, init)).text();
  return text ? JSON.parse(text) : null;
}

/**
 * Every item of a list.
 * @param {string} path
 * @returns {Promise<any[]>}
 */
export async function getAll(path) {
  const items = [];
  for (let after = ""; ;) {
    const page = await get(path + after);
    items.push(...page.items);
    if (!page.next) return items;
    after = `${path.includes("?") ? "&" : "?"}after=${encodeURIComponent(page.next)}`;
  }
}

/**
 * One try, for the routes of accounts, which take no idempotency key.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 */
export const send = (method, path, body, headers) =>
  get(path, { method, headers, body: JSON.stringify(body) });

/**
 * A command, sent again under the same key until the server takes it or refuses it.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {{forever?: boolean, onTrouble?: () => void}} [how]
 */
export async function command(method, path, body, { forever, onTrouble } = {}) {
  // randomUUID is only for secure pages, and a table on a home network is plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const giveUp = Date.now() + PATIENCE_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await send(method, path, body, { "Idempotency-Key": key });
    } catch (error) {
      if (!isPassing(error) || (!forever && Date.now() > giveUp)) throw error;
      onTrouble?.();
      await backOff(failures);
    }
  }
}

/**
 * A page of the server's as an inert document. The content policy forbids parsing a string.
 * @param {string} path
 * @returns {Promise<Document>}
 */
export function getDocument(path) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("GET", API + path);
    call.setRequestHeader("Accept", "text/html");
    call.responseType = "document";
    call.timeout = TIMEOUT_MS;
    call.onloadend = () =>
      call.status === 200
        ? resolve(call.response)
        : reject(new ApiError(call.status, "unavailable", "The page did not come."));
    call.send();
  });
}
