// The boards, a board's threads, and the search.
import { command, getAll } from "../api.js";
import { html, redraw } from "../dom.js";
import { frame } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { Later } from "../later.js";
import { go } from "../router.js";
import { counted, dated } from "../words.js";
import { Composer } from "./composer.js";
import { addressOf, titled } from "./markup.js";

/** @returns {Later<Schema<"ForumBoard">[]>} */
export const allBoards = () => new Later(() => getAll("/forums/boards"));

/** @param {Schema<"Person">} author */
const by = (author) => html`<bdi>${author.name ?? "a former player"}</bdi>`;

function searchForm(words = "") {
  const search = (/** @type {Submitted} */ event) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("q"));
    go(`/forums/search?q=${encodeURIComponent(typed)}`);
  };
  return html`<form class="row forum-search" role="search" onSubmit=${search}>
    <input
      name="q"
      type="search"
      aria-label="Words to find"
      placeholder="Words to find"
      required
      maxlength="200"
      defaultValue=${words}
    />
    <button>Search</button>
  </form>`;
}

/** @returns {Page} */
export function boardsPage() {
  const boards = allBoards();
  /** @param {Schema<"ForumBoard">} it */
  const line = (it) =>
    html`<li key=${it.id}>
      <a href="/forums/boards/${it.id}"
        ><strong>${it.title}</strong
        ><small
          >${counted(it.threads, "thread")}${it.last_post_at && `; last post ${dated(it.last_post_at)}`}</small
        ></a
      >
    </li>`;
  const view = () =>
    frame(
      "Forums",
      html`${searchForm()}
      ${boards.show(
        (all) =>
          html`<ul class="listing" aria-label="Boards">
            ${all.map(line)}
          </ul>`,
      )}`,
    );
  return { title: () => "Forums · Gothi", view };
}

/** @param {string} id @returns {Page} */
export function boardPage(id) {
  const [boards, path] = [allBoards(), `/forums/boards/${encodeURIComponent(id)}/threads`];
  /** @type {Listing<Schema<"ForumThread">>} */
  const threads = new Listing(path);
  const composer = new Composer(
    "Open the thread",
    async (fields) => go(`/forums/threads/${(await command("POST", path, fields)).id}`),
    { title: "", text: "" },
  );
  let writing = false;
  const toggle = () => {
    writing = !writing;
    redraw(() => document.querySelector("input")?.focus());
  };
  const name = () => boards.value?.find((it) => it.id === id)?.title ?? "Forums";
  /** @param {Schema<"ForumThread">} it */
  const line = (it) =>
    html`<li key=${it.id}>
      <a href="/forums/threads/${it.id}"
        ><strong>${titled(it.title)}</strong
        ><small
          >By ${by(it.author)}; ${counted(it.posts, "post")}, the last
          ${dated(it.last_post_at)}</small
        ></a
      >
      ${it.pinned && html`<span class="badge">pinned</span>`}
      ${it.locked && html`<span class="badge">locked</span>`}
    </li>`;
  const view = () =>
    frame(
      name(),
      html`<p><a href="/forums">All boards</a></p>
        ${writing ? composer.view(toggle) : html`<p><button class="primary" onClick=${toggle}>New thread</button></p>`}
        ${threads.show(
          (all) =>
            html`<ul class="listing threads" aria-label="Threads">
              ${all.map(line)}
            </ul>`,
          "Nobody has written here yet.",
        )}`,
    );
  return { title: () => `${name()} · Gothi`, view };
}

/** @returns {Page} */
export function searchPage() {
  const words = new URLSearchParams(location.search).get("q") ?? "";
  /** @type {Listing<Schema<"ForumHit">>} */
  const hits = new Listing(`/forums/search?q=${encodeURIComponent(words)}`);
  /** @param {Schema<"ForumHit">} it */
  const line = (it) =>
    html`<li key=${addressOf(it)}>
      <a href=${addressOf(it)}
        ><strong>${titled(it.title)}</strong>
        <p dir="auto">${it.excerpt}</p>
        <small>${by(it.author)}, ${dated(it.written_at)}</small></a
      >
    </li>`;
  const found = () =>
    hits.show(
      (all) =>
        html`<ul class="listing threads" aria-label="Posts found">
          ${all.map(line)}
        </ul>`,
      "No post has those words.",
    );
  return {
    title: () => "Search the forums · Gothi",
    view: () => frame("Search the forums", html`${searchForm(words)}${words && found()}`),
  };
}
