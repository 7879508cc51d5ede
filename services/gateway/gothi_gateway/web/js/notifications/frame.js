// What the pages of notifications have in common.
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { forPlayers, tabs } from "../hall/parts.js";

const PAGES = { "/notifications": "News", "/notifications/settings": "Settings" };

/** @param {(me: Api.Player) => View} view */
export const newsFrame = (view) =>
  frame(
    "Notifications",
    forPlayers((me) => html`${tabs("Notifications", PAGES)}${view(me)}`),
  );
