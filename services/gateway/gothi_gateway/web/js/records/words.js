// Figures, places and dates as the records give them.

const SUFFIXES = { one: "st", two: "nd", few: "rd", zero: "th", many: "th", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number | string} value */
export const figure = (value) => Number(value).toLocaleString([], { maximumFractionDigits: 2 });

/** @param {number} place */
export const nth = (place) => figure(place) + SUFFIXES[ordinals.select(place)];

/** @param {string} instant */
export const day = (instant) => new Date(instant).toLocaleDateString([], { dateStyle: "medium" });

const months = new Intl.DateTimeFormat([], { month: "short", year: "numeric", timeZone: "UTC" });

/** @param {Schema<"Season">} season */
export const seasonWords = ({ starts_at, ends_at }) =>
  months.formatRange(Date.parse(starts_at), Date.parse(ends_at) - 1);
