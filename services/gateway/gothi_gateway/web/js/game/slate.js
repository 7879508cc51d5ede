// A sheet that is being written.

/** @returns {Api.Sheet} */
export const blank = () => ({ kinsmen: {}, skald: null, gifts: {}, pledges: {} });

export class Slate {
  sheet = blank();
  /**
   * A Skald order that still has blanks, and is not on the sheet.
   * @type {Record<string, any> | null}
   */
  unfinished = null;

  /**
   * What a company will do, ordered or not (O2).
   * @param {string} company
   * @returns {Api.KinsmenOrder}
   */
  orderOf(company) {
    return this.sheet.kinsmen[company] ?? { order: "defend", longhouse: company };
  }

  /** @param {Partial<Api.Sheet>} parts */
  change(parts) {
    if ("skald" in parts) this.unfinished = null;
    this.sheet = { ...this.sheet, ...parts };
  }

  /**
   * Set one entry of a part of the sheet, or with null take it out.
   * @template {"kinsmen" | "gifts" | "pledges"} Part
   * @param {Part} part
   * @param {string} key
   * @param {Api.Sheet[Part][string] | null} value
   */
  set(part, key, value) {
    const { [key]: _, ...others } = this.sheet[part];
    this.change({ [part]: value === null ? others : { ...others, [key]: value } });
  }
}
