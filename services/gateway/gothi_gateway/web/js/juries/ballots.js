// A juror's sealed votes. Only this browser has their salts, so it reveals them for him.
import { command } from "../api.js";
import { notify } from "../notices.js";
import { keep, recall } from "../storage.js";
import { hex, sha256 } from "./sha256.js";

/** @typedef {Schema<"CourtCase">} Case */
/** @typedef {{vote: string, salt: string}} Ballot */

/** By commitment, so that a change of vote that never arrives loses nothing. */
const sealedIn = (/** @type {string} */ id) =>
  /** @type {Record<string, Ballot>} */ (recall(`ballots.${id}`, {}));

/** @param {Case} it @returns {Ballot | undefined} */
export const ballotIn = (it) => sealedIn(it.id)[it.ballot?.commitment ?? ""];

/** @param {string} id @param {string} juror @param {string} vote @returns {Promise<Case>} */
export async function seal(id, juror, vote) {
  const salt = hex(crypto.getRandomValues(new Uint32Array(4)));
  const commitment = sha256(`${id}|${juror}|${vote}|${salt}`);
  keep(`ballots.${id}`, { ...sealedIn(id), [commitment]: { vote, salt } });
  if (!sealedIn(id)[commitment]) {
    throw new Error("This browser cannot keep your vote. Allow storage for this site.");
  }
  return command("PUT", `/cases/${id}/commitment`, { commitment });
}

/** The case, with his vote revealed if that is due and can be done here. @param {Case} it */
export async function revealed(it) {
  const ballot = it.actions.includes("reveal") && ballotIn(it);
  if (!ballot) return it;
  /** @type {Case} */
  const after = await command("PUT", `/cases/${it.id}/vote`, ballot);
  keep(`ballots.${it.id}`, null);
  notify("Your vote is revealed, and counts.");
  return after;
}
