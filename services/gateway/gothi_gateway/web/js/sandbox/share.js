// Taking the position away as a link or as JSON, and bringing one in.
import { causeOf } from "../api.js";
import { html, redraw } from "../dom.js";
import { notify } from "../notices.js";
import { laidOut, packed, shortened } from "./positions.js";

/** @param {import("./sandbox.js").Sandbox} sandbox */
export function sharePanel(sandbox) {
  const { written, origin, typed } = sandbox;
  const type = (/** @type {Typed} */ event) => {
    sandbox.typed = event.currentTarget.value;
    redraw();
  };
  return html`
    <h2>Share the position</h2>
    <p class="quiet">The link and the JSON each hold all of it, with the orders.</p>
    ${
      origin?.game.you &&
      !origin.game.ending &&
      html`<p class="warning">
        That includes your secrets in a game that is still being played, where contact outside the
        game is forbidden.
      </p>`
    }
    <div class="link">
      <input
        id="link"
        aria-label="Link"
        readonly
        value="${location.origin}/sandbox#${packed(written)}"
      />
      <button onClick=${() => copy("link", "The link")}>Copy link</button>
    </div>
    <label for="json" class="ask"
      >As JSON, which <code>gothi resolve</code> reads. Change it, or paste another:</label
    >
    <textarea
      id="json"
      rows="12"
      spellcheck=${false}
      autocapitalize="off"
      wrap="off"
      value=${typed ?? laidOut(shortened(written))}
      onInput=${type}
    />
    <div class="row">
      <button onClick=${() => copy("json", "The JSON")}>Copy JSON</button>
      <button
        class=${typed === null ? "" : "urge"}
        disabled=${typed === null}
        onClick=${() => sandbox.load(() => parsed(typed ?? ""))}
      >
        Load it
      </button>
    </div>
  `;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`That is not JSON: ${causeOf(error)}`);
  }
}

/** A page on plain HTTP has no clipboard, so the text is selected too. @param {string} id @param {string} what */
async function copy(id, what) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(id));
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notify(`${what} is copied.`);
  } catch {
    notify(`${what} is selected. Copy it from there.`);
  }
}
