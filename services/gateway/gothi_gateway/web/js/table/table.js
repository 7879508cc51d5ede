// What the viewer is looking at, and how that moves when the game does.
import { now } from "../api.js";
import { Ring } from "../board/ring.js";
import { redraw } from "../dom.js";
import { Game } from "../game/game.js";
import { Errand } from "../hall/frame.js";
import { announce, notify } from "../notices.js";
import { keep, recall } from "../storage.js";
import { timeLeft, title } from "../words.js";
import { Hand } from "./hand.js";
import { PAUSED } from "./pause.js";
import { toTop } from "./tabs.js";

/** @typedef {"orders" | "skald" | "comms" | "intel" | "times" | "truth"} Tab */

export const URGENT_MS = 30_000;

/** @extends {Hand<Game>} */
export class Table extends Hand {
  /** @type {Tab} */
  #tab = "orders";
  /** The turn that is browsed, or null for the latest. @type {number | null} */
  #browsed = null;
  /** The key of the open Comm. @type {string | null} */
  #thread = null;
  /** A suggestion that waits for names. @type {{phrase: string, names: string[]} | null} */
  suggestion = null;
  confirming = false;
  justPressed = false;
  /** Whether he is choosing the length of a pause. */
  proposing = false;
  voting = new Errand();
  welcomed = false;
  replays = 0;
  intelSeen = 0;
  #arrived = false;
  #warnedOf = "";
  /** How many turns were over when the panel was last chosen. */
  #chosenAfter = 0;

  /** @param {Api.Game} view */
  constructor(view) {
    const game = new Game(view);
    super(game, new Ring(game.names, game.me));
    if (view.phase === "solitary_analysis") this.#tab = "times";
    const left = recall(this.#store, { moment: "", tab: this.#tab, thread: this.#thread });
    if (left.moment === `${view.turn} ${view.phase}`)
      [this.#tab, this.#thread] = [left.tab, left.thread];
    this.game.follow({
      news: (item) => this.#hear(item),
      caughtUp: () => {
        if (!this.#arrived) this.intelSeen = this.game.intel.length;
        this.#arrived = true;
      },
      phaseBegan: () => ([this.confirming, this.picked] = [false, null]),
    });
  }

  get #store() {
    return `game.${this.game.view.id}.${this.game.me}.place`;
  }

  /** @returns {Tab[]} */
  get tabs() {
    const { playing, you } = this.game;
    if (playing) return ["orders", "skald", "comms", "intel", "times"];
    /** @type {Tab[]} */
    const open = this.game.hasTruth ? ["times", "truth"] : ["times"];
    return you ? [...open, "comms", "intel"] : open;
  }

  get tab() {
    return this.tabs.includes(this.#tab) ? this.#tab : "times";
  }

  /** @param {Tab} tab */
  show(tab) {
    if (tab === "truth" && this.tab !== tab) this.#browsed ??= 1;
    if (tab === "skald") this.findTree();
    this.#tab = tab;
    this.picked = null;
    const { turn, phase } = this.game.view;
    this.#chosenAfter = phase && phase !== "solitary_analysis" ? turn - 1 : turn;
    const thread = tab === "comms" ? this.thread?.key : this.#thread;
    keep(this.#store, { moment: `${turn} ${phase}`, tab, thread }); // for a reload
    redraw(toTop);
  }

  /** From the start, whichever turn is up: for one who fell, that is the turn of his fall. */
  showTruth() {
    this.show("truth");
    this.browse(1);
  }

  /** The turn whose Report is shown: 0 before the first. */
  get turn() {
    return this.#browsed ?? this.game.turns.length;
  }

  /** @param {number} turn */
  browse(turn) {
    this.#browsed = turn < this.game.turns.length || this.tab === "truth" ? turn : null;
    this.replays++;
    redraw();
  }

  /** The open Comm. Once one has been shown, only the player changes it. */
  get thread() {
    const { chat } = this.game;
    const { threads } = chat;
    const shown =
      threads.find((it) => it.key === this.#thread) ??
      threads.find((it) => chat.unread(it)) ??
      threads.at(0);
    this.#thread = shown?.key ?? null;
    return shown;
  }

  /** @param {string} key */
  openThread(key) {
    this.#thread = key;
    this.suggestion = null;
    this.show("comms");
  }

  /** A second has passed. */
  tick() {
    const end = this.game.view.phase_ends_at;
    if (!end || this.game.view.status === "paused") return;
    if (this.game.takesOrders && this.#warnedOf !== end && Date.parse(end) - now() < URGENT_MS) {
      this.#warnedOf = end;
      announce("Less than half a minute is left.");
    }
    redraw();
  }

  /** @param {Api.FeedItem} item */
  #hear(item) {
    const { game } = this;
    switch (item.type) {
      case "message.delivered":
        if (item.data.sender !== game.me)
          announce(`${item.data.sender} to ${item.data.recipient}: ${item.data.text}`);
        return;
      case "report.published":
        return announce(`The Saga Times, turn ${item.data.turn}: ${item.data.headline}`);
      case "board.updated":
        if (item.data.result) this.#showReport(item.data);
        return;
      case "phase.started":
      case "phase.extended": {
        const { turn, phase, ends_at } = item.data;
        if (phase === "reconciliation" && !game.view.phases.reconciliation) return;
        return announce(
          `Turn ${turn}: ${title(phase)}. ${timeLeft(Date.parse(ends_at) - now())} left.`,
        );
      }
      case "game.paused":
        return announce(`${PAUSED[item.data.reason] ?? "The game is paused."} No time is lost.`);
      case "game.resumed":
        return notify("The game goes on.");
      case "vote.changed":
        if (item.data.proposed && !item.data.yours)
          announce(`Someone proposes ${item.data.motion === "pause" ? "a pause" : "to go on"}.`);
        return;
      case "seat.offered":
        return announce("Your seat is offered to substitutes. Send orders to keep it.");
      case "game.ended":
        return announce(item.data.cancelled ? "The game is cancelled." : "The game is over.");
    }
  }

  /**
   * A turn that he played in. If he fell in it, it stays up while the others play on.
   * @param {Api.BoardUpdated} after
   */
  #showReport(after) {
    if (this.tab === "truth") return; // he was quicker than the news of the last turn
    this.#browsed = after.you?.living ? null : after.turn;
    const writing =
      document.activeElement?.id === "composer" && this.thread && this.game.chat.typed(this.thread);
    // The feed can lag behind the view, and he may have gone on to something else by now.
    if (!writing && this.#chosenAfter < after.turn) this.show("times");
  }
}
