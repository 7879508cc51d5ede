// The Comms that the viewer reads: their lines, what he has not read, and what he is writing.
import { ApiError, causeOf, command, getAll } from "../api.js";
import { redraw } from "../dom.js";
import { laterEach } from "../later.js";
import { announce, notify } from "../notices.js";
import { keep, recall } from "../storage.js";

/**
 * A window on a Comm. `voice` is the end that the viewer writes as, or for a Tap the first.
 * @typedef {object} Thread
 * @property {string} key
 * @property {"own" | "tap" | "puppet"} kind
 * @property {string} voice
 * @property {string} partner
 * @property {boolean} open whether it still carries lines to the viewer
 * @property {boolean} disrupted
 */

/** @param {readonly string[]} ends */
export const commKey = (ends) => [...ends].sort().join(",");

export class Chat {
  /**
   * Lines that the server has not yet taken.
   * @type {{thread: string, text: string, after: number}[]}
   */
  #outbox = [];
  /** @type {Map<string, (Api.Message & {cursor: number})[]>} */
  #lines = new Map();
  /** Why each window's last line came back, until its box is empty. @type {Map<string, string>} */
  #refusals = new Map();
  #sending = Promise.resolve();
  #game;
  #store;
  #kept;
  #history;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#store = `game.${game.view.id}.${game.me}`;
    /** @type {{read: Record<string, number>, drafts: Record<string, string>}} */
    const nothing = { read: {}, drafts: {} };
    this.#kept = recall(this.#store, nothing);
    /** @type {(comm: string) => import("../later.js").Later<Api.Message[]>} */
    this.#history = laterEach((comm) => getAll(`${game.path}/messages?between=${comm}`));
  }

  get unsent() {
    return this.#outbox.length > 0;
  }

  /** Every window that he has had, the open ones first. */
  get threads() {
    const { you, turns, playing } = this.#game;
    /** @type {Map<string, Thread>} */
    const found = new Map();
    for (const seat of [...turns.map((it) => it.you), you]) {
      if (!seat) continue;
      /**
       * @param {Thread["kind"]} kind
       * @param {string} voice
       * @param {{partner: string, disrupted?: boolean}} comm
       */
      const add = (kind, voice, { partner, disrupted = false }) => {
        const [key, open] = [`${kind}:${voice},${partner}`, playing && seat === you];
        found.set(key, { key, kind, voice, partner, open, disrupted: open && disrupted });
      };
      const { puppet, tap } = seat;
      for (const comm of seat.comms) add("own", seat.gothi, comm);
      if (puppet) for (const comm of puppet.comms) add("puppet", puppet.gothi, comm);
      if (tap) add("tap", tap[0], { partner: tap[1] });
    }
    return [...found.values()].sort((one, other) => Number(other.open) - Number(one.open));
  }

  /** @param {Api.Message} message @param {number} cursor */
  receive(message, cursor) {
    const comm = commKey([message.sender, message.recipient]);
    this.#lines.set(comm, [...(this.#lines.get(comm) ?? []), { ...message, cursor }]);
  }

  /** @param {Thread} thread */
  #heard(thread) {
    return this.#lines.get(commKey([thread.voice, thread.partner])) ?? [];
  }

  /** @param {Thread} thread @returns {Api.Message[]} */
  lines(thread) {
    const heard = this.#heard(thread);
    if (thread.kind !== "puppet") return heard;
    // P3: a puppeteer also reads what was said before, which his feed does not have.
    const history = this.#history(commKey([thread.voice, thread.partner])).value ?? [];
    const turns = new Set(heard.map((it) => it.turn));
    return [...history.filter((it) => !turns.has(it.turn)), ...heard].sort(
      (a, b) => a.turn - b.turn,
    );
  }

  /**
   * What he has sent and the feed has not yet brought back.
   * @param {Thread} thread
   */
  pending(thread) {
    const heard = this.#heard(thread);
    return this.#outbox
      .filter((it) => it.thread === thread.key)
      .filter((it) => !heard.slice(it.after).some((line) => line.text === it.text))
      .map((it) => it.text);
  }

  /** @param {Thread} thread */
  unread(thread) {
    const read = this.#kept.read[thread.key] ?? 0;
    return this.#heard(thread).filter(
      (it) => it.cursor > read && (thread.kind === "tap" || it.sender !== thread.voice),
    ).length;
  }

  get unreadInAll() {
    return this.threads.reduce((sum, thread) => sum + this.unread(thread), 0);
  }

  /** @param {Thread} thread */
  markRead(thread) {
    if (!this.unread(thread)) return;
    this.#kept.read[thread.key] = this.#heard(thread).at(-1)?.cursor ?? 0;
    keep(this.#store, this.#kept);
  }

  /** @param {Thread} thread */
  canWrite(thread) {
    const talking = this.#game.view.phase === "open_comms";
    return talking && thread.open && thread.kind !== "tap" && !thread.disrupted;
  }

  /** @param {Thread} thread */
  typed(thread) {
    return this.#kept.drafts[thread.key] ?? "";
  }

  /** @param {Thread} thread @param {string} text */
  type(thread, text) {
    this.#kept.drafts[thread.key] = text;
    if (!text) this.#refusals.delete(thread.key);
    keep(this.#store, this.#kept);
    redraw();
  }

  /**
   * Lines go out in order. One that is refused comes back to the composer.
   * @param {Thread} thread
   * @param {string} text
   */
  send(thread, text) {
    const line = { thread: thread.key, text, after: this.#heard(thread).length };
    const body = { sender: thread.voice, recipient: thread.partner, text };
    this.#outbox.push(line);
    this.#sending = this.#sending.then(async () => {
      try {
        await command("POST", `${this.#game.path}/messages`, body, { forever: true });
      } catch (error) {
        // This one takes a while to read and to act on, so it stays by the text.
        if (error instanceof ApiError && error.code === "outside_contact") {
          this.#refusals.set(thread.key, error.message);
          announce(error.message);
        } else notify(`Not sent. ${causeOf(error)}`);
        this.type(thread, `${text} ${this.typed(thread)}`.trim());
      }
      this.#outbox = this.#outbox.filter((it) => it !== line);
      redraw();
    });
    redraw();
  }

  /** @param {Thread} thread */
  refusal(thread) {
    return this.#refusals.get(thread.key);
  }

  /** @param {string} gothi */
  isMuted(gothi) {
    return this.#game.you?.muted.includes(gothi) ?? false;
  }

  /** @param {string} gothi @param {boolean} muted */
  async setMuted(gothi, muted) {
    const path = `${this.#game.path}/mutes/${encodeURIComponent(gothi)}`;
    try {
      await command(muted ? "PUT" : "DELETE", path);
      await this.#game.refresh();
      announce(`${gothi} is ${muted ? "muted" : "no longer muted"}.`);
    } catch (error) {
      notify(causeOf(error));
    }
  }

  /** Resolves when nothing is left to send. */
  sent() {
    return this.#sending;
  }
}
