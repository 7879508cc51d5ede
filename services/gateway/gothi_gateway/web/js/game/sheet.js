// The player's sheet for this turn. Every change is saved at once, one request at a time.
import { ApiError, causeOf, command } from "../api.js";
import { redraw } from "../dom.js";
import { announce, notify } from "../notices.js";
import { Slate, blank } from "./slate.js";

/** @param {object | null | undefined} order */
const spelled = (order) =>
  Object.entries(order ?? {})
    .map(([name, it]) => `${name} ${JSON.stringify(Array.isArray(it) ? [...it].sort() : it)}`)
    .sort()
    .join();

/** @param {object | null | undefined} one @param {object | null | undefined} other */
const isSame = (one, other) => spelled(one) === spelled(other);

export class Draft extends Slate {
  /** @type {"empty" | "saving" | "retrying" | "saved" | "refused"} */
  state = "empty";
  refusal = "";
  #game;
  #edits = 0;
  /** @type {Promise<void> | null} */
  #saving = null;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    super();
    this.#game = game;
    this.#adopt();
  }

  get unsaved() {
    return this.#saving !== null;
  }

  /** Call before asking for the game, and its result with the answer: an edit in between wins. */
  expectView() {
    const edits = this.#saving ? -1 : this.#edits;
    return (/** @type {boolean} */ newTurn) => {
      if (newTurn) this.unfinished = null;
      if (newTurn || (edits === this.#edits && this.state !== "refused")) this.#adopt();
    };
  }

  #adopt() {
    const stored = this.#game.you?.sheet;
    // The server sorts a pair, and a third pick is to replace the first that he made.
    const skald = isSame(this.sheet.skald, stored?.skald) ? this.sheet.skald : stored?.skald;
    this.sheet = stored ? { ...stored, skald: skald ?? null } : blank();
    this.state = stored ? "saved" : "empty";
  }

  /** @param {Partial<Api.Sheet>} parts */
  change(parts) {
    if (!this.#game.takesOrders) return;
    super.change(parts);
    this.#edits++;
    this.#saving ??= this.#save();
    redraw();
  }

  /** Whether the server has the sheet as it stands, once it has answered. */
  async stored() {
    if (this.state === "empty" || this.state === "refused") this.change({});
    await this.#saving;
    return this.state === "saved";
  }

  async #save() {
    const { turn } = this.#game.view;
    const onTrouble = () => {
      this.state = "retrying";
      redraw();
    };
    this.state = "saving";
    try {
      for (let sent = -1; sent !== this.#edits;) {
        sent = this.#edits;
        const path = `${this.#game.path}/turns/${turn}/orders`;
        await command("PUT", path, this.sheet, { forever: true, onTrouble });
      }
      this.state = "saved";
      if (turn === this.#game.view.turn) announce("Orders saved.");
      else this.#adopt();
    } catch (error) {
      const late = error instanceof ApiError && error.status === 409;
      notify(late ? `Your last change came too late for turn ${turn}.` : causeOf(error));
      this.refusal = causeOf(error);
      if (late) this.#game.refresh();
      this.state = late ? "empty" : "refused";
    }
    this.#saving = null;
    redraw();
  }
}
