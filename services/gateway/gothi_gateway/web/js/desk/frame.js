// What the moderators' pages have in common.
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { forPlayers, tabs } from "../hall/parts.js";

const PAGES = {
  "/desk": "Players",
  "/cases/desk": "Cases",
  "/forums/desk": "Forum reports",
  "/desk/acts": "Record",
};

/** @param {View} heading @param {(me: Api.Player) => View} view */
export const deskFrame = (heading, view) =>
  frame(
    heading,
    forPlayers((me) =>
      me.moderator
        ? html`${tabs("The desk", PAGES)}${view(me)}`
        : html`<p>The desk is for moderators.</p>`,
    ),
  );

/** A player's name, as a link to his file. @param {Schema<"Person">} person */
export const filed = (person) =>
  person.name === null
    ? "a former player"
    : html`<a href="/desk/players/${person.id}"><bdi>${person.name}</bdi></a>`;
