import { missingPage } from "../hall/frame.js";
import { sendPage } from "./send.js";
import { supplyPage } from "./supply.js";
import { walletPage } from "./wallet.js";

/** @type {Record<string, () => Page>} */
const PAGES = { "/wallet": walletPage, "/wallet/send": sendPage, "/supply": supplyPage };

/** @param {string[]} words @returns {Page} */
export const pageAt = (words) => (PAGES[`/${words.join("/")}`] ?? missingPage)();
