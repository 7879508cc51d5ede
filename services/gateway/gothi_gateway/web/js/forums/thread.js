// A thread: its posts, and all that can be done with them.
import { command, get } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { named } from "../hall/parts.js";
import { Later } from "../later.js";
import { player } from "../session.js";
import { dated } from "../words.js";
import { allBoards } from "./boards.js";
import { Composer } from "./composer.js";
import { addressOf, prose, titled } from "./markup.js";

/** @typedef {Schema<"ForumPost">} Post */

const POSTS_BEFORE = 10;

/** @param {string} id @returns {Page} */
export function threadPage(id) {
  const path = `/forums/threads/${id}`;
  const wanted = Math.floor(Number(new URLSearchParams(location.search).get("post"))) || 1;
  const [boards, acting] = [allBoards(), new Errand()];
  /** @type {Map<number, Post>} */
  const posts = new Map();
  /** What is being done with one post. @type {{number: number, view: () => View} | null} */
  let task = null;
  let troubled = 0;

  /** @param {number} after */
  async function fetchPosts(after) {
    for (const it of (await get(`${path}/posts?after=${after}`)).items) posts.set(it.number, it);
  }

  /** @param {number} number */
  const turnTo = (number) => redraw(() => document.getElementById(`post-${number}`)?.focus());

  /** @type {Later<Schema<"ForumThread">>} */
  const thread = new Later(async () => {
    const [it] = await Promise.all([get(path), fetchPosts(Math.max(0, wanted - POSTS_BEFORE))]);
    if (wanted > 1) setTimeout(() => turnTo(wanted));
    return it;
  });

  /** @param {number} number @param {string} method @param {string} address @param {unknown} [body] */
  async function change(number, method, address, body) {
    const answer = await command(method, address, body);
    const [now] = await Promise.all([get(path), fetchPosts((answer?.number ?? number) - 1)]);
    Object.assign(thread.value ?? {}, now);
    task = null;
    return answer;
  }

  /** @param {number} number @param {() => Promise<unknown>} work */
  function attempt(number, work) {
    troubled = number;
    acting.run(work);
  }

  /** @param {number} number @param {(() => View) | null} view */
  function begin(number, view) {
    [task, acting.error] = [view && { number, view }, ""];
    redraw(() => document.querySelector(`#post-${number}`)?.querySelector("textarea")?.focus());
  }
  const giveUp = () => begin(0, null);

  const reply = new Composer("Reply", async (fields) => {
    const written = await change(1, "POST", `${path}/posts`, fields);
    await fetchPosts(Math.max(0, written.number - POSTS_BEFORE));
    turnTo(written.number);
  });

  /** @param {Post} post */
  function edit({ number, content }) {
    const title = number === 1 ? (thread.value?.title ?? "") : undefined;
    const save = (/** @type {unknown} */ it) =>
      change(number, "PUT", `${path}/posts/${number}`, it);
    const composer = new Composer("Save", save, { title, text: content?.text ?? "" });
    begin(number, () => composer.view(giveUp));
  }

  /** @param {Post} post */
  function takeBack({ number }) {
    const erase = () => attempt(number, () => change(number, "DELETE", `${path}/posts/${number}`));
    begin(
      number,
      () =>
        html`<p class="row">
          This cannot be
          undone.${number === 1 && " The title stays while the thread has other posts."}
          <button class="urge" onClick=${erase}>Delete it</button>
          <button onClick=${giveUp}>Keep it</button>
        </p>`,
    );
  }

  /** @param {Post} post */
  function report({ number }) {
    troubled = number;
    const submit = acting.submit(async (fields) => {
      await command("POST", `${path}/posts/${number}/reports`, fields);
      begin(
        number,
        () => html`<p class="hint" role="status">Reported. A moderator will look at it.</p>`,
      );
    });
    begin(
      number,
      () =>
        html`<form class="slab" aria-label="Report" onSubmit=${submit}>
          <label
            >What is wrong with it? <textarea name="reason" required maxlength="500"></textarea>
          </label>
          <div class="row">
            <button>Send the report</button> <button type="button" onClick=${giveUp}>Cancel</button>
          </div>
        </form>`,
    );
  }

  /** @param {Post} post */
  function quote({ author, content }) {
    const lines = (content?.text ?? "").replace(/^/gm, "> ");
    reply.fields.text += `${author.name} wrote:\n\n${lines}\n\n`;
    redraw(() => document.querySelector("[aria-label=Reply]")?.querySelector("textarea")?.focus());
  }

  /** @param {Post} post @param {Schema<"ForumThread">} it */
  function controls(post, it) {
    if (!player || player.guest) return null;
    const [own, shown, open] = [
      post.author.id === player.id,
      post.status === "shown",
      !it.locked && !it.hidden,
    ];
    const hidden = post.number === 1 ? it.hidden : post.status === "hidden";
    const address = `/desk${path}/posts/${post.number}/hiding`;
    const hide = () =>
      attempt(post.number, () => change(post.number, hidden ? "DELETE" : "PUT", address));
    /** @type {[string, unknown, (post: Post) => void][]} */
    const all = [
      ["Quote", shown && open, quote],
      ["Edit", own && shown && open, edit],
      ["Delete", own && post.status !== "deleted", takeBack],
      ["Report", !own && shown, report],
      [
        (hidden ? "Restore" : "Hide") + (post.number === 1 ? " the thread" : ""),
        player.moderator && !own && (post.content || post.number === 1),
        hide,
      ],
    ];
    return html`<p class="row">
      ${all.map(([label, offered, act]) => offered && html`<button class="plain" onClick=${() => act(post)}>${label}</button>`)}
    </p>`;
  }

  /** @param {Post} post @param {Schema<"ForumThread">} it */
  const postView = (post, it) =>
    html`<article
      class="post"
      key=${post.number}
      id="post-${post.number}"
      tabindex="-1"
      aria-label="Post ${post.number}"
    >
      <header>
        <strong>${named(post.author)}</strong>
        <small
          >${dated(post.written_at)}${post.edited_at && ", edited"} ·
          <a href=${addressOf(post)}>#${post.number}</a></small
        >
      </header>
      ${post.status === "hidden" && html`<p class="quiet">A moderator has hidden this post.</p>`}
      ${post.status === "deleted" && html`<p class="quiet">This post was deleted.</p>`}
      ${post.content && prose(post.content)}
      ${task?.number === post.number ? task.view() : controls(post, it)}
      ${troubled === post.number && acting.trouble}
    </article>`;

  /** The posts that have come, and a button in each gap. @param {Schema<"ForumThread">} it */
  const postsView = (it) =>
    Array.from({ length: it.posts }, (_, before) => {
      const post = posts.get(before + 1);
      if (post || (before && !posts.has(before))) return post && postView(post, it);
      const more = () => attempt(0, () => fetchPosts(before));
      return html`<p key="gap-${before}">
        <button onClick=${more}>Show posts from #${before + 1}</button>
      </p>`;
    });

  /** @param {Schema<"ForumThread">} it */
  function desk(it) {
    const set = (/** @type {object} */ to) =>
      attempt(0, () => change(1, "PATCH", `/desk${path}`, to));
    return html`<div class="row" role="group" aria-label="Moderation">
      <button onClick=${() => set({ pinned: !it.pinned })}>${it.pinned ? "Unpin" : "Pin"}</button>
      <button onClick=${() => set({ locked: !it.locked })}>${it.locked ? "Unlock" : "Lock"}</button>
      <select
        aria-label="Board"
        value=${it.board}
        onChange=${(/** @type {Typed} */ event) => set({ board: event.currentTarget.value })}
      >
        ${boards.value?.map((board) => html`<option value=${board.id}>${board.id === it.board ? "In" : "Move to"} ${board.title}</option>`)}
      </select>
    </div>`;
  }

  const view = () =>
    frame(
      thread.value ? titled(thread.value.title) : "Forums",
      thread.show(
        (it) =>
          html`<p class="row">
              <a href="/forums/boards/${it.board}"
                >${boards.value?.find((board) => board.id === it.board)?.title ?? "Its board"}</a
              >
              ${!posts.has(it.posts) && html`<a href=${addressOf({ thread: id, number: it.posts })}>Last post</a>`}
            </p>
            ${player?.moderator && desk(it)}${!troubled && acting.trouble}${postsView(it)}
            ${it.locked || it.hidden ? html`<p class="quiet">A moderator has closed this thread.</p>` : reply.view()}`,
      ),
    );
  return { title: () => `${thread.value?.title ?? "Forums"} · Gothi`, view };
}
