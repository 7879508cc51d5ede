// Where things are on the board, whose middle is 0,0.

/** @typedef {{x: number, y: number}} Point */

/** Seven places round a ring, with the viewer's nearest to him, and a colour for each Gothi. */
export class Ring {
  /** @param {string[]} names @param {string | null} viewer */
  constructor(names, viewer) {
    this.names = names;
    this.viewer = viewer;
  }

  /** @param {string} name */
  #seat(name) {
    const { names, viewer } = this;
    return (
      (names.indexOf(name) - Math.max(0, names.indexOf(viewer ?? "")) + names.length) % names.length
    );
  }

  /** @param {string} name @param {number} radius @returns {Point} */
  place(name, radius) {
    const angle = Math.PI / 2 + (2 * Math.PI * this.#seat(name)) / this.names.length;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  }

  /**
   * Two letters for a shield, which tell Gudrid from Gunnar.
   * @param {string} company
   */
  initials(company) {
    /** @type {string[]} */
    const marks = [];
    for (const [first, ...rest] of this.names) {
      marks.push(first + (rest.find((it) => !marks.includes(first + it)) ?? ""));
    }
    return marks[this.names.indexOf(company)];
  }

  /**
   * The class that sets `--hue`.
   * @param {string | null | undefined} gothi
   */
  hue(gothi) {
    return gothi && this.names.includes(gothi) ? `hue-${this.#seat(gothi)}` : "hue-none";
  }
}

/**
 * The point at a distance from `from`, on the way to `to`.
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 */
export function toward(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point} point */
export const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
