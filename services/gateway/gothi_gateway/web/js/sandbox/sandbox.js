// The position in the sandbox, whose orders are being given, and the way back through every change.
import { causeOf, send } from "../api.js";
import { Ring } from "../board/ring.js";
import { redraw } from "../dom.js";
import { announce } from "../notices.js";
import { Hand } from "../table/hand.js";
import { toTop } from "../table/tabs.js";
import { battleWords } from "../words.js";
import { allowed, each, only, packed, possible } from "./positions.js";
import { Chair } from "./seat.js";

/** @typedef {import("./positions.js").Written} Written */
/** @typedef {Api.PositionOptions & {outcome?: Api.Outcome}} State with an outcome once it is resolved */
/** @typedef {"orders" | "skald" | "position" | "share" | "result"} Tab */

/** A position as someone wrote it. Any fault in it is refused. @param {unknown} written @returns {Promise<State>} */
export const study = (written) => send("POST", "/rules/options", written);

/**
 * A position, with as many of some orders as it allows.
 * @param {Written} written
 * @param {() => Written["orders"]} [latest] as they are when the answer comes
 * @returns {Promise<State>}
 */
export async function settle({ orders, stand_ins, revision, ...position }, latest = () => orders) {
  const state = await study({ ...possible(position), stand_ins, revision });
  const living = only(latest(), (_, gothi) => Object.hasOwn(state.options, gothi));
  return { ...state, orders: each(living, (sheet, gothi) => allowed(sheet, state.options[gothi])) };
}

/** @extends {Hand<Chair>} */
export class Sandbox extends Hand {
  /** @type {Tab} */
  #tab = "orders";
  /** @type {State[]} */
  #past = [];
  #work = Promise.resolve();
  #closed = false;
  trouble = "";
  replays = 0;
  /** The JSON that he is typing, until it is loaded. @type {string | null} */
  typed = null;

  /** @param {State} state @param {import("./origins.js").Origin} [origin] */
  constructor(state, origin) {
    const viewer = origin?.game.you?.gothi ?? null;
    super(new Chair(state, viewer, () => {}), new Ring(state.position.gothi, viewer));
    this.state = state;
    this.origin = origin;
    this.#seat(viewer);
  }

  /** @returns {Written} */
  get written() {
    const { position, orders, stand_ins, revision } = this.state;
    return { ...position, orders, stand_ins, revision };
  }

  /** @returns {Tab[]} */
  get tabs() {
    return this.state.outcome ? ["result", "share"] : ["orders", "skald", "position", "share"];
  }

  get tab() {
    return this.tabs.includes(this.#tab) ? this.#tab : this.tabs[0];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {Tab} tab */
  show(tab) {
    [this.#tab, this.picked] = [tab, null];
    if (tab === "skald") this.findTree();
    redraw(toTop);
  }

  /** Give this Gothi's orders from now on. @param {string} gothi */
  playAs(gothi) {
    this.#seat(gothi);
    this.findTree();
    [this.allCompanies, this.touched] = [false, []];
    redraw();
  }

  /** @param {string | null} gothi */
  #seat(gothi) {
    this.game = new Chair(this.state, gothi, (me, sheet) => {
      const { outcome: _, orders, ...rest } = this.state;
      this.#advance({ ...rest, orders: { ...orders, [me]: sheet } });
    });
  }

  /** @param {State} state */
  #advance(state) {
    this.#past.push(this.state);
    this.#adopt(state);
  }

  /** @param {State} state */
  #adopt(state) {
    if (this.#closed) return;
    if (String(state.position.gothi) !== String(this.ring.names)) {
      this.ring = new Ring(state.position.gothi, null);
      this.picked = null;
    }
    [this.state, this.trouble, this.typed] = [state, "", null];
    this.#seat(this.game.me);
    history.replaceState(null, "", `#${packed(this.written)}`); // for a reload
    redraw();
  }

  /** One after another, so that each starts from what the last one left. @param {() => unknown} step */
  #then(step) {
    this.#work = this.#work.then(async () => {
      try {
        await step();
      } catch (error) {
        this.trouble = causeOf(error);
      }
      redraw();
    });
  }

  /** @param {(position: Api.Position) => Partial<Api.Position>} change */
  edit(change) {
    this.#then(async () => {
      const changed = { ...this.written, ...change(this.state.position) };
      this.#advance(await settle(changed, () => this.state.orders));
    });
  }

  /** @param {() => unknown} written */
  load(written) {
    this.#then(async () => {
      this.#advance(await study(written()));
      this.show("orders");
    });
  }

  resolve() {
    this.#then(async () => {
      const { state } = this;
      if (state.outcome) return;
      /** @type {Api.Outcome} */
      const outcome = await send("POST", "/rules/outcome", this.written);
      if (state !== this.state) return this.resolve(); // he gave an order meanwhile
      this.#advance({ ...state, outcome });
      this.replays++;
      this.show("result");
      const battles = Object.entries(outcome.battles).map(([name, it]) => battleWords(name, it));
      announce(battles.join(" ") || "There was no battle.");
    });
  }

  goOn() {
    this.#then(async () => {
      const { outcome, stand_ins, revision } = this.state;
      if (!outcome) return;
      this.#advance(await study({ ...outcome.position, stand_ins, revision }));
      this.show("orders");
    });
  }

  undo() {
    this.#then(() => {
      const last = this.#past.pop();
      if (last) this.#adopt(last);
    });
  }

  close() {
    this.#closed = true;
  }
}
