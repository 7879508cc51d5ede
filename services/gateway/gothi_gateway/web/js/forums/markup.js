// A post's words. The server sends a tree, and only these elements are ever made of it.
import { html } from "../dom.js";

const TAGS = new Set("p h3 blockquote ul ol li em strong s hr br code pre".split(" "));

/** @param {Schema<"Markup">} node @returns {View} */
function piece({ tag, text, href, start, children }) {
  const inside = text ?? children.map(piece);
  if (tag === "a" && /^(https?:)?\//i.test(href ?? "")) {
    return html`<a href=${href} rel="nofollow noopener noreferrer ugc">${inside}</a>`;
  }
  if (tag === "hr" || tag === "br") return html`<${tag} />`;
  return TAGS.has(tag) ? html`<${tag} start=${start}>${inside}<//>` : inside;
}

/** @param {Schema<"PostContent">} content */
export const prose = (content) =>
  html`<div class="prose" dir="auto">${content.markup.map(piece)}</div>`;

/** Where a post is. @param {{thread: string, number: number}} post */
export const addressOf = ({ thread, number }) =>
  `/forums/threads/${thread}${number > 1 ? `?post=${number}` : ""}`;

/** @param {string | null | undefined} title */
export const titled = (title) => html`<bdi>${title ?? "A thread whose title is erased"}</bdi>`;
