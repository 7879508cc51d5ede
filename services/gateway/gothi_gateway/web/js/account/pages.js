import { missingPage } from "../hall/frame.js";
import { accountPage } from "./account.js";
import { dataPage } from "./data.js";
import { passwordPage } from "./password.js";
import { recoveryPage } from "./recovery.js";
import { tokensPage } from "./tokens.js";
import { verificationPage } from "./verification.js";

const PAGES = new Map([
  ["", accountPage],
  ["data", dataPage],
  ["password", passwordPage],
  ["recovery", recoveryPage],
  ["tokens", tokensPage],
  ["verification", verificationPage],
]);

/** @param {string[]} words @returns {Page} */
export const pageAt = (words) => (PAGES.get(words.slice(1).join("/")) ?? missingPage)();
