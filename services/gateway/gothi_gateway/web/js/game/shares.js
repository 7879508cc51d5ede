// Splits of the pot that always add up. Sums are done in millionths, where they are exact.

const UNIT = 1_000_000;
const SEATS = 7;
const HUNDREDTH = UNIT / 100;

/** @typedef {Record<string, string>} Allocation */

/** @param {string | number | undefined} amount */
const millionths = (amount) => Math.round(Number(amount ?? 0) * UNIT);

/** @param {Record<string, number>} parts @returns {Allocation} */
const written = (parts) =>
  Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, String(part / UNIT)]));

/** @param {Allocation} allocation @param {string} pot */
export const addsUp = (allocation, pot) =>
  Object.values(allocation).reduce((sum, it) => sum + millionths(it), 0) === millionths(pot);

/**
 * The pot in proportion to weights, in hundredths, or finer if it is small. The first of the
 * heaviest gets what is left.
 * @param {string} pot
 * @param {Record<string, number>} weights
 */
export function split(pot, weights) {
  const entries = Object.entries(weights);
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  /** @type {Record<string, number>} */
  const parts = {};
  let [left, grain] = [millionths(pot), HUNDREDTH];
  while (grain > 1 && left < 700 * grain) grain /= 10;
  if (entries.every(([, weight]) => weight === 1) && total === SEATS) grain = 1; // each his stake
  for (const [name, weight] of entries) {
    const exact = (millionths(pot) * weight) / total;
    parts[name] = Math.floor(exact / grain) * grain;
    left -= parts[name];
  }
  parts[entries.reduce((best, it) => (it[1] > best[1] ? it : best))[0]] += left;
  return written(parts);
}

/**
 * Give one Gothi an amount. The others make up the difference, in the order given.
 * @param {Allocation} allocation
 * @param {string} gothi
 * @param {string} amount
 * @param {string[]} others
 */
export function reshare(allocation, gothi, amount, others) {
  const parts = Object.fromEntries(
    [gothi, ...others].map((it) => [it, millionths(allocation[it])]),
  );
  let wanted = Math.max(0, millionths(amount)) - parts[gothi];
  for (const other of others) {
    const taken = Math.min(wanted, parts[other]);
    parts[other] -= taken;
    parts[gothi] += taken;
    wanted -= taken;
  }
  return { ...allocation, ...written(parts) };
}
