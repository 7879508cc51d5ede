// An answer of the API, saved as a file.
import { request } from "./api.js";

const PATIENCE_MS = 300_000;

/**
 * Fetched first, so that a refusal is shown and not saved.
 * @param {string} path
 * @param {string} [name] if the server gives none
 */
export async function download(path, name) {
  const answer = await request(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  name ??= answer.headers.get("content-disposition")?.split('"')[1];
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
