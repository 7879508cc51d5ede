// crypto.subtle is only for secure pages, and a server on a home network is plain HTTP.

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((it) => n % it)) primes.push(n);

/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
const ROUNDS = primes.map((it) => fraction(Math.cbrt(it)));
const START = primes.slice(0, 8).map((it) => fraction(Math.sqrt(it)));

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Iterable<number>} words */
export const hex = (words) => [...words].map((it) => it.toString(16).padStart(8, "0")).join("");

/** FIPS 180-4, in hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  const [hash, w] = [Uint32Array.from(START), new Uint32Array(64)];
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let t = 0; t < 64; t++) {
      const [x, y] = [w[t - 15], w[t - 2]];
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      w[t] = t < 16 ? message.getUint32(block + 4 * t) : w[t - 16] + w[t - 7] + mixed;
      const one =
        h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[t] + w[t];
      const two = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
    }
    [a, b, c, d, e, f, g, h].forEach((word, at) => (hash[at] += word));
  }
  return hex(hash);
}
