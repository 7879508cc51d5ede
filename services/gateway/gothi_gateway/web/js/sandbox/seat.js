// The sandbox as one of its Gothi has it, in the shape that the table's card and trees know.
import { Slate, blank } from "../game/slate.js";

/** A sheet that tells of each change. */
class Relay extends Slate {
  /** @param {Api.Sheet} sheet @param {(sheet: Api.Sheet) => void} write */
  constructor(sheet, write) {
    super();
    this.sheet = sheet;
    this.write = write;
  }

  /** @param {Partial<Api.Sheet>} parts */
  change(parts) {
    super.change(parts);
    this.write(this.sheet);
  }
}

/** @implements {Seat} */
export class Chair {
  /**
   * @param {Api.PositionOptions} state
   * @param {string | null} wanted if he is not living, the first Gothi who is
   * @param {(gothi: string, sheet: Api.Sheet) => void} write
   */
  constructor({ position, options, seats, orders }, wanted, write) {
    const { gothi, turn, comms, pot, ruleset, longhouses } = position;
    this.names = gothi;
    this.living = gothi.filter((it) => Object.hasOwn(options, it));
    const me = this.living.find((it) => it === wanted) ?? this.living.at(0) ?? "";
    this.me = me || null;
    this.you = seats[me] ?? null;
    this.options = options[me] ?? null;
    this.takesOrders = Boolean(me);
    this.draft = new Relay(orders[me] ?? blank(), (sheet) => write(me, sheet));
    // The warnings take turn 1 to have no Comms, which here it can.
    const asIf = comms.length ? Math.max(turn, 2) : turn;
    this.view = { id: "", kind: "private", turn: asIf, pot, ruleset, longhouses };
  }

  /** @param {string | null} gothi */
  holdings(gothi) {
    return gothi ? this.names.filter((name) => this.holder(name) === gothi) : [];
  }

  /** @param {string} longhouse */
  holder(longhouse) {
    return this.view.longhouses[longhouse]?.owner ?? null;
  }
}
