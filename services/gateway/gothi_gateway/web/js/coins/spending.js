// Every action that takes a player's coins goes through here, since a linked wallet must sign first.
import { ApiError } from "../api.js";
import { redraw } from "../dom.js";

/** @type {(() => View) | null} */
let prompt = null;

export const signingPrompt = () => prompt?.();

/** @param {(() => View) | null} view */
function show(view) {
  prompt = view;
  redraw();
}

/**
 * A refused command has stored nothing, so `action` may send it anew, under a new idempotency key.
 * @template T
 * @param {string} purpose such as "your stake"
 * @param {string | number | null | undefined} amount
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function spending(purpose, amount, action) {
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "signature_needed")) throw error;
    }
    const { signFor } = await import("../chain/signing.js").catch(() => {
      throw new Error("Nothing was spent. Check your connection, and reload the page.");
    });
    // Another tab may use a signature first, so he is asked for as long as signing can help.
    if (!(await signFor(purpose, String(amount), show))) return action();
  }
}
