// The sandbox's page: from the opening, from a link's position, or from a turn of a game.
import { causeOf } from "../api.js";
import { html, redraw } from "../dom.js";
import { frame, missingPage } from "../hall/frame.js";
import { skaldTable } from "../later.js";
import { sandboxView } from "./layout.js";
import { originIn } from "./origins.js";
import { unpacked } from "./positions.js";
import { Sandbox, settle, study } from "./sandbox.js";

/** @param {string[]} words @returns {Page} */
export function pageAt(words) {
  if (words.length > 1) return missingPage();
  /** @type {Sandbox | undefined} */
  let sandbox;
  let trouble = "";
  skaldTable.prepare();
  arrive()
    .then(
      (it) => (sandbox = it),
      (error) => (trouble = causeOf(error)),
    )
    .then(() => redraw());
  return {
    title: () => "Sandbox · Gothi",
    view() {
      if (sandbox) return sandboxView(sandbox);
      if (!trouble) return frame("Setting the board…", null);
      return frame(
        "The sandbox cannot start there",
        html`<p class="warning" role="alert">${trouble}</p>
          <p><a href="/sandbox">Start from the opening</a></p>`,
      );
    },
    close: () => sandbox?.close(),
  };
}

async function arrive() {
  const [query, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];
  const game = query.get("game");
  const origin = game
    ? await originIn(game, Number(query.get("turn")), query.has("truth"))
    : undefined;
  const state = fragment ? study(unpacked(fragment)) : origin ? settle(origin.written) : study({});
  return new Sandbox(await state, origin);
}
