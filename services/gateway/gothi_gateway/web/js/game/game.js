// One game as this viewer knows it. The feed brings its history, and says when to look again.
import {
  ApiError,
  backOff,
  causeOf,
  command,
  get,
  getAll,
  getDocument,
  isPassing,
} from "../api.js";
import { redraw } from "../dom.js";
import { Later, getGame, laterEach } from "../later.js";
import { Chat } from "./chat.js";
import { follow } from "./feed.js";
import { Draft } from "./sheet.js";
import { readTruth } from "./truth.js";

/**
 * Where a game stands. It changes whenever a seat's options may have.
 * @param {Api.Game} view
 */
const momentOf = (view) => `${view.turn} ${view.phase === "solitary_analysis"}`;

export class Game {
  /** @type {Api.Options | null} */
  options = null;
  /** @type {Api.Intel[]} */
  intel = [];
  /** The board and the viewer's seat after each turn. @type {Api.BoardUpdated[]} */
  turns = [];
  online = true;
  readying = false;
  /** The turn in which the viewer took over his seat, or 0. */
  cameIn = 0;

  #closed = new AbortController();
  #optionsAt = "";
  #intelTold = 0;
  #endTold = false;
  #refreshing = Promise.resolve();
  #queued = false;
  #phaseBegan = () => {};

  /** @param {Api.Game} view */
  constructor(view) {
    this.view = view;
    this.path = `/games/${view.id}`;
    this.names = Object.keys(view.longhouses);
    this.draft = new Draft(this);
    this.chat = new Chat(this);
    /** @type {(turn: number) => Later<Api.Report>} */
    this.report = laterEach((turn) => get(`${this.path}/reports/${turn}`));
    /** @type {(turn: number) => Later<Document>} */
    this.frontPage = laterEach((turn) => getDocument(`${this.path}/reports/${turn}`));
    this.truth = new Later(() => readTruth(this.path));
  }

  get you() {
    return this.view.you ?? null;
  }

  get me() {
    return this.you?.gothi ?? null;
  }

  get playing() {
    return Boolean(this.you?.living) && !this.view.ending;
  }

  /** Whether it is over, and the feed has brought all its turns. A cancelled one may have none. */
  get hasTruth() {
    return Boolean(this.view.ending) && this.#endTold && this.turns.length > 0;
  }

  get takesOrders() {
    const { phase, turn } = this.view;
    const open = phase === "open_comms" || phase === "order_entry";
    return this.playing && open && this.options?.turn === turn;
  }

  get living() {
    return this.names.filter((name) => this.holdings(name).length);
  }

  get isReady() {
    return this.you?.ready.includes(this.view.phase ?? "") ?? false;
  }

  /** @param {string | null} gothi */
  holdings(gothi) {
    return gothi ? this.names.filter((name) => this.holder(name) === gothi) : [];
  }

  /** @param {string} longhouse */
  holder(longhouse) {
    return this.view.longhouses[longhouse]?.owner ?? null;
  }

  /**
   * @param {object} listener
   * @param {(item: Api.FeedItem) => void} listener.news hears what happens while he looks on
   * @param {() => void} listener.caughtUp
   * @param {() => void} listener.phaseBegan as the view shows it, which may be before the feed does
   */
  follow({ news, caughtUp, phaseBegan }) {
    this.#phaseBegan = phaseBegan;
    follow(
      `${this.path}/events`,
      {
        hear: (item, live) => {
          this.#fold(item);
          if (!live) return;
          if (item.type === "message.delivered") news(item);
          else this.refresh().then(() => (news(item), redraw()));
          redraw();
        },
        caughtUp: async () => {
          await this.refresh();
          this.online = true;
          caughtUp();
          redraw();
          return !this.#endTold;
        },
        lost: (error) => {
          this.online = false;
          redraw();
          // A cursor is one viewer's. If it is refused, another has signed in or out.
          if (error instanceof ApiError && error.code === "bad_cursor") location.reload();
          return true;
        },
      },
      this.#closed.signal,
    );
  }

  close() {
    this.#closed.abort();
  }

  /** @param {Api.FeedItem} item */
  #fold(item) {
    if (item.type === "message.delivered") this.chat.receive(item.data, Number(item.cursor));
    if (item.type === "board.updated") this.turns[item.data.turn - 1] = item.data;
    if (item.type === "intel.delivered") this.#intelTold++;
    if (item.type === "seat.taken_over") this.cameIn = item.data.turn;
    if (item.type === "game.ended") this.#endTold = true;
  }

  /** Resolves once the view is no older than this call. Calls that pile up share one look. */
  refresh() {
    if (this.#queued) return this.#refreshing;
    this.#queued = true;
    this.#refreshing = this.#refreshing.then(async () => {
      this.#queued = false;
      for (let failures = 0; !this.#closed.signal.aborted; failures++) {
        try {
          return await this.#look();
        } catch (error) {
          if (!isPassing(error)) return console.error(causeOf(error));
          await backOff(failures);
        }
      }
    });
    return this.#refreshing;
  }

  async #look() {
    const adopt = this.draft.expectView();
    const view = await getGame(this.view.id);
    if ((view.you?.gothi ?? null) !== this.me) return location.reload();
    if (view.you?.living && !view.ending && this.#optionsAt !== momentOf(view)) {
      this.options = await get(`${this.path}/options`);
      this.#optionsAt = momentOf(view);
    }
    if (this.intel.length < this.#intelTold) this.intel = await getAll(`${this.path}/intel`);
    const moved = momentOf(view) !== momentOf(this.view);
    if (moved || view.phase !== this.view.phase) this.#phaseBegan();
    this.view = view;
    adopt(moved);
    redraw();
  }

  /** Say ready. The sheet goes first, even an empty one, so that the seat is not silent (E3). */
  async sayReady() {
    const { turn, phase } = this.view;
    this.readying = true;
    redraw();
    try {
      await this.chat.sent();
      if (this.takesOrders && !(await this.draft.stored())) return;
      await command("PUT", `${this.path}/turns/${turn}/ready`, { phase }, { forever: true });
      await this.refresh();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error; // it is over anyway
    } finally {
      this.readying = false;
      redraw();
    }
  }
}
