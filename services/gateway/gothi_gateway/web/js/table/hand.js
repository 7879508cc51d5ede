// What someone who gives orders has in hand, at a table or in the sandbox.
import { focusOn, redraw } from "../dom.js";

/** @template {Seat} [Game=Seat] */
export class Hand {
  /** The Longhouse whose card is open. @type {string | null} */
  picked = null;
  /** The company that the next tap orders. @type {string | null} */
  #company = null;
  /** Whether the next order is for all his companies. */
  allCompanies = false;
  tree = "diplomat";
  /** The shares of a peace that he has set, the latest last. @type {string[]} */
  touched = [];

  /** @param {Game} game @param {import("../board/ring.js").Ring} ring */
  constructor(game, ring) {
    this.game = game;
    this.ring = ring;
  }

  /** Turn to the tree of the Skald's order, if he has one. */
  findTree() {
    const { draft, options } = this.game;
    const order = (draft.unfinished ?? draft.sheet.skald)?.order;
    this.tree = options?.skald.find((it) => it.order === order)?.tree ?? this.tree;
  }

  get company() {
    const companies = this.game.holdings(this.game.me);
    return companies.find((it) => it === this.#company) ?? companies[0];
  }

  set company(company) {
    this.#company = company;
    this.allCompanies = false;
    redraw();
  }

  /** @param {string} longhouse */
  pick(longhouse) {
    if (this.game.holder(longhouse) === this.game.me) this.company = longhouse;
    this.picked = longhouse;
    focusOn("card");
  }

  unpick() {
    focusOn(`longhouse-${this.picked}`);
    this.picked = null;
  }

  /**
   * Give the chosen company an order, and pass on to one that has none.
   * @param {Api.KinsmenOrder} order
   */
  order(order) {
    const { draft, me } = this.game;
    const led = order.order === "support" ? order.company : null;
    const sent = this.allCompanies
      ? this.game.holdings(me).filter((it) => it !== led)
      : [this.company];
    draft.change({
      kinsmen: { ...draft.sheet.kinsmen, ...Object.fromEntries(sent.map((it) => [it, order])) },
    });
    this.company = this.game.holdings(me).find((it) => !draft.sheet.kinsmen[it]) ?? this.company;
    this.unpick();
  }
}
