// A position as `gothi resolve` reads it: shortened, put in a link, and kept possible.

/** @typedef {Api.Position & {orders: Record<string, Api.Sheet>, stand_ins: string[], revision?: number}} Written */

/** @template T @param {Record<string, T>} all @param {(value: T, key: string) => unknown} keep */
export const only = (all, keep) =>
  Object.fromEntries(Object.entries(all).filter(([key, it]) => keep(it, key)));

/** @template T, U @param {Record<string, T>} all @param {(value: T, key: string) => U} change */
export const each = (all, change) =>
  Object.fromEntries(Object.entries(all).map(([key, it]) => [key, change(it, key)]));

/** @param {readonly string[]} ends @param {string} one @param {string} other */
export const joins = (ends, one, other) => ends.includes(one) && ends.includes(other);

/** @template T @param {Record<string, T>} parts */
const filled = (parts) =>
  only(parts, (it) => (it && typeof it === "object" ? Object.keys(it).length : it || it === ""));

/** Less what goes without saying. @param {Written} written */
export const shortened = (written) =>
  filled({
    ...written,
    longhouses: only(written.longhouses, (it, name) => it.owner !== name || it.compromised),
    points: filled(each(written.points, filled)),
    comms: written.comms.map(filled),
    known: filled(written.known),
    pledges: filled(written.pledges),
    orders: each(written.orders, filled),
  });

/** JSON that a person can edit: what is short stays on one line. @param {unknown} value @returns {string} */
export function laidOut(value, indent = "") {
  const [flat, inner] = [JSON.stringify(value), `${indent}  `];
  if (flat.length < 64 || !value || typeof value !== "object") return flat;
  const list = Array.isArray(value);
  const rows = Object.entries(value).map(
    ([key, it]) => `${inner}${list ? "" : `${JSON.stringify(key)}: `}${laidOut(it, inner)}`,
  );
  return `${list ? "[" : "{"}\n${rows.join(",\n")}\n${indent}${list ? "]" : "}"}`;
}

/** For the fragment of an address, which no server is sent. @param {Written} written */
export function packed(written) {
  const bytes = new TextEncoder().encode(JSON.stringify(shortened(written)));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** @param {string} fragment @returns {unknown} */
export function unpacked(fragment) {
  try {
    const bytes = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (it) => it.charCodeAt(0))));
  } catch {
    throw new Error("This link is cut short or changed, so its position cannot be read.");
  }
}

/**
 * Less what a change has left hanging, such as the Comms of a Gothi who now holds nothing.
 * @param {Api.Position} position
 * @returns {Api.Position}
 */
export function possible(position) {
  const living = Object.values(position.longhouses).map((it) => it.owner);
  const puppets = only(
    position.puppets,
    (by, name) => living.includes(by) && !living.includes(name),
  );
  const comms = position.comms.filter((it) =>
    it.between.every((end) => living.includes(end) || Object.hasOwn(puppets, end)),
  );
  /** @param {readonly string[]} ends */
  const talk = ([one, other]) => comms.some((it) => joins(it.between, one, other));
  return {
    ...position,
    comms,
    puppets,
    pledges: each(position.pledges, (levels, giver) => only(levels, (_, to) => talk([giver, to]))),
    disrupted: position.disrupted.filter(talk),
    taps: only(position.taps, talk),
    ruses: only(position.ruses, (_, name) => Object.hasOwn(puppets, name)),
  };
}

/**
 * As much of a sheet as these options allow.
 * @param {Api.Sheet} sheet
 * @param {Api.Options} options
 * @returns {Api.Sheet}
 */
export function allowed({ kinsmen, skald, gifts, pledges }, options) {
  const given = only(gifts, (to, longhouse) => options.gifts[longhouse]?.includes(to));
  return {
    kinsmen: only(kinsmen, (order, company) => options.kinsmen[company]?.some(fits(order))),
    skald: skald && options.skald.some(fits(skald)) ? skald : null,
    gifts: Object.keys(given).length < Object.keys(options.kinsmen).length ? given : {},
    pledges: only(pledges, (_, to) => options.pledges[to]),
  };
}

/** @param {Record<string, any>} order */
const fits = (order) => (/** @type {Schema<"KinsmenOption">} */ option) =>
  option.order === order.order &&
  Object.entries(option.suborders).every(([name, { pick, choices }]) =>
    (pick === "amounts" ? Object.keys(order[name]) : [order[name]].flat()).every((it) =>
      choices.includes(it),
    ),
  );
