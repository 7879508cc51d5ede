// Legal orders that the player's own view shows to be in vain.
import { title } from "../words.js";

/** What is wrong with the orders that he has given. @param {Seat} game @returns {string[]} */
export function warnings(game) {
  const ofCompanies = game.holdings(game.me).map((company) => futileMarch(game, company));
  return [...ofCompanies, futileSkald(game)].filter((it) => it !== null);
}

/** Those, and an idle Skald, which is no fault until he says ready. @param {Seat} game */
export function lastWarnings(game) {
  const { sheet, unfinished } = game.draft;
  return [...warnings(game), ...(sheet.skald || unfinished ? [] : ["Your Skald has no order."])];
}

/** @param {Seat} game @param {string} company */
function futileMarch(game, company) {
  const order = game.draft.orderOf(company);
  if (order.order !== "support") return null;
  const holder = game.holder(order.company);
  const wasted = `The company ${company} will be wasted:`;
  if (holder === game.me) {
    const led = game.draft.orderOf(order.company);
    const matches = led.order === order.action && led.longhouse === order.longhouse;
    return matches
      ? null
      : `${wasted} ${order.company} is not ordered to ${order.action} ${order.longhouse}.`;
  }
  return canLead(game, order.company, order.action, order.longhouse)
    ? null
    : `${wasted} ${order.company} cannot ${order.action} ${order.longhouse}.`;
}

/**
 * Whether a company could be doing this at all (O2, O3).
 * @param {Seat} game
 * @param {string} company
 * @param {string} action
 * @param {string} longhouse
 */
export function canLead(game, company, action, longhouse) {
  const holder = game.holder(company);
  if (!holder) return action === "defend" && company === longhouse;
  return (holder === game.holder(longhouse)) === (action === "defend");
}

/** @param {Seat} game */
export function futileSkald(game) {
  const { sheet, unfinished } = game.draft;
  if (unfinished)
    return `Your Skald’s ${title(unfinished.order)} is unfinished, and does not count.`;
  if (!sheet.skald) return null;
  const reason = whyInVain(game, sheet.skald);
  return reason ? `${title(sheet.skald.order)} will fail: ${reason}.` : null;
}

/** @param {Seat} game @param {Api.SkaldOrder} skald @returns {string | false} */
function whyInVain(game, skald) {
  const orders = game.holdings(game.me).map((company) => game.draft.orderOf(company));
  const lentTo = orders.flatMap((it) =>
    it.order === "support" && it.action === "assault" ? [it.longhouse] : [],
  );
  const partners = game.you?.comms.map((it) => it.partner) ?? [];
  const unlent = !lentTo.length && "none of your companies supports an assault";
  switch (skald.order) {
    case "contact":
      return (
        game.living.every((it) => it === game.me || partners.includes(it)) &&
        "you have a Comm with everyone"
      );
    case "survey":
    case "intercept":
    case "leak":
    case "disrupt":
    case "denounce":
    case "tap":
      if (game.view.turn === 1) return "nobody has a Comm in the first turn";
      return game.living.length < 3 && !game.you?.puppet && "there are no two others left to talk";
    case "sue_for_peace":
      return orders.some((it) => it.order !== "defend") && "peace needs every company to Defend";
    case "hedge":
      return unlent;
    case "stretch":
      return (
        unlent || (lentTo.every((it) => it === skald.longhouse) && "it needs a second Longhouse")
      );
    case "harvest":
      return (
        !orders.some((it) => it.order === "assault") && "none of your companies leads an assault"
      );
    case "enjoin":
      return (
        game.holder(skald.longhouse) === skald.leader && `${skald.leader} holds that Longhouse`
      );
    case "puppeth": {
      const [last, ...more] = game.holdings(skald.gothi);
      if (more.length) return `${skald.gothi} has more than one Longhouse`;
      return !lentTo.includes(last) && `none of your companies supports an assault on ${last}`;
    }
  }
  return false;
}
