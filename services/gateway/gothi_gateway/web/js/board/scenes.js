// What the board shows: the orders being given, or a turn that has been played.

/**
 * Each Gothi at home.
 * @param {string[]} names
 * @returns {Api.Longhouses}
 */
export const opening = (names) =>
  Object.fromEntries(names.map((name) => [name, { owner: name, compromised: false }]));

/**
 * @param {string} company
 * @param {string | null} gothi
 * @param {Api.KinsmenOrder} order
 * @returns {March}
 */
export function marchOf(company, gothi, order) {
  const guards = order.order === "support" && order.action === "defend";
  return {
    company,
    gothi,
    from: company,
    to: order.longhouse,
    kind: guards ? "defend" : order.order,
  };
}

/**
 * The board now. Other Gothi's companies stand at home.
 * @param {import("../game/game.js").Game} game
 * @returns {Scene}
 */
export function present(game) {
  const marches = game.names.map((company) => {
    const gothi = game.holder(company);
    /** @type {Api.KinsmenOrder} */
    const home = { order: "defend", longhouse: company };
    return marchOf(company, gothi, gothi && gothi === game.me ? game.draft.orderOf(company) : home);
  });
  return { longhouses: game.view.longhouses, marches };
}

/**
 * A turn as a Report or the log tells it. A company is drawn where it fought, which after a
 * Hedge or a Stretch is not where it was sent.
 * @param {Pick<Api.Report, "kinsmen" | "battles">} told
 * @param {Api.Longhouses} before
 * @param {Api.Longhouses} longhouses
 * @param {Record<string, string>} badges a word for some Gothi
 * @returns {Scene}
 */
export function played({ kinsmen, battles }, before, longhouses, badges) {
  /** @type {March[]} */
  const marches = [];
  /** @param {string | null} company @param {string} to @param {March["kind"]} kind */
  const fought = (company, to, kind) =>
    marches.push({ company, gothi: company && kinsmen[company]?.gothi, from: company, to, kind });
  for (const [to, { parties, defenders }] of Object.entries(battles)) {
    for (const company of defenders) fought(company, to, "defend");
    for (const { leader, companies } of parties) {
      for (const it of companies)
        fought(it, to, it && kinsmen[it]?.order.order === "support" ? "support" : "assault");
      const from = Object.keys(before).find((it) => leader && before[it].owner === leader) ?? null;
      if (!companies.length)
        marches.push({ company: null, gothi: leader, from, to, kind: "assault" });
    }
  }
  for (const [company, { gothi, order, succeeded }] of Object.entries(kinsmen)) {
    if (marches.some((it) => it.company === company)) continue;
    marches.push({
      ...marchOf(company, gothi, order),
      wasted: !succeeded && order.order === "support",
    });
  }
  return { before, longhouses, battles, marches, badges };
}

/**
 * A turn with nothing hidden.
 * @param {Api.Outcome} outcome
 * @param {Api.Longhouses} before
 */
export function revealed(outcome, before) {
  const masked = Object.keys(outcome.sheets).filter(
    (it) => outcome.sheets[it].skald?.order === "mask",
  );
  const badges = {
    ...badged(masked, "masked"),
    ...badged(Object.keys(outcome.position.puppets), "puppet"),
  };
  return played(outcome, before, outcome.position.longhouses, badges);
}

/** @param {string[]} names @param {string} word */
export const badged = (names, word) => Object.fromEntries(names.map((it) => [it, word]));
