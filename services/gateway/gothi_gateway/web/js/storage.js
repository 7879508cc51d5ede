// What this browser keeps between visits. It may refuse to, and the game goes on without.

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`gothi.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`gothi.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

/** Unsent messages are secrets too, so signing out takes them along. */
export function forgetGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("gothi.game."));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // There is nothing to forget.
  }
}
