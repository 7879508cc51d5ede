// Things that a view asks for now and gets later.
import { backOff, causeOf, get, getAll, isPassing } from "./api.js";
import { html, redraw } from "./dom.js";

/**
 * Loads when it is first read, and goes on trying while the server is away.
 * @template T
 */
export class Later {
  /** @type {T | undefined} */
  #value;
  #started = false;
  #load;
  error = "";

  /** @param {() => Promise<T>} load */
  constructor(load) {
    this.#load = load;
  }

  get value() {
    this.prepare();
    return this.#value;
  }

  /** Start now, for what must be at hand even if the connection fails later. */
  prepare() {
    if (!this.#started) this.#fetch();
  }

  /** @param {(value: T) => View} view */
  show(view) {
    const value = this.value;
    if (value !== undefined) return view(value);
    return html`<p class=${this.error ? "warning" : "quiet"}>${this.error || "Loading…"}</p>`;
  }

  async #fetch() {
    this.#started = true;
    for (let failures = 0; this.#value === undefined; failures++) {
      try {
        this.#value = await this.#load();
      } catch (error) {
        this.error = causeOf(error);
        redraw();
        if (!isPassing(error)) return;
        await backOff(failures);
      }
    }
    redraw();
  }
}

/**
 * One `Later` for each key.
 * @template K, T
 * @param {(key: K) => Promise<T>} load
 * @returns {(key: K) => Later<T>}
 */
export function laterEach(load) {
  const all = new Map();
  return (key) => all.get(key) ?? all.set(key, new Later(() => load(key))).get(key);
}

/** @type {Later<Api.SkaldEntry[]>} */
export const skaldTable = new Later(() => getAll("/rules/skald-orders"));

/** @type {(id: string) => Promise<Api.Game>} */
export const getGame = (id) => get(`/games/${encodeURIComponent(id)}`);
