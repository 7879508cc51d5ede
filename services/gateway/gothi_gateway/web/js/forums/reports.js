// The reports that wait for a moderator.
import { command } from "../api.js";
import { deskFrame, filed } from "../desk/frame.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { dated } from "../words.js";
import { addressOf } from "./markup.js";

/** @returns {Page} */
export function reportsPage() {
  /** @type {Listing<Schema<"ForumReport">>} */
  const reports = new Listing("/desk/forums/reports");
  const acting = new Errand();

  /** @param {Schema<"ForumReport">} it */
  function report(it) {
    /** @param {string} method @param {string} what */
    const answer = (method, what) => () =>
      acting.run(async () => {
        await command(method, `/desk/forums/threads/${it.thread}/posts/${it.number}/${what}`);
        await reports.refresh();
      });
    return html`<article class="post" key=${addressOf(it) + it.reporter.id}>
      <header>
        <span
          >${filed(it.reporter)} reports <a href=${addressOf(it)}>a post</a> by
          ${filed(it.author)}</span
        >
        <small>${dated(it.reported_at)}</small>
      </header>
      <div class="prose">
        <p>The reason: <bdi>${it.reason ?? "it is erased."}</bdi></p>
        ${
          it.title &&
          html`<p>
            The title: <strong><bdi>${it.title}</bdi></strong>
          </p>`
        }
        <pre dir="auto">${it.text ?? "Its words are erased."}</pre>
      </div>
      <p class="row">
        <button class="urge" onClick=${answer("PUT", "hiding")}>
          ${it.number === 1 ? "Hide the thread" : "Hide the post"}
        </button>
        <button onClick=${answer("DELETE", "reports")}>Dismiss</button>
      </p>
    </article>`;
  }

  const view = () =>
    deskFrame(
      "Forum reports",
      () => html`${acting.trouble}${reports.show((all) => all.map(report), "No report is open.")}`,
    );
  return { title: () => "Forum reports · Gothi", view };
}
