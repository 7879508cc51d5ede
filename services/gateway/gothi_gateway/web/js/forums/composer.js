// The form in which a post is written.
import { send } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { player } from "../session.js";
import { prose } from "./markup.js";

export class Composer {
  #sending = new Errand();
  /** @type {Schema<"PostContent"> | null} */
  #preview = null;
  #deed;
  #work;

  /**
   * @param {string} deed
   * @param {(fields: {title?: string, text: string}) => Promise<unknown>} work
   * @param {{title?: string, text: string}} fields with a `title`, it asks for one
   */
  constructor(deed, work, fields = { text: "" }) {
    this.#deed = deed;
    this.#work = work;
    this.fields = fields;
  }

  /** @param {"title" | "text"} name */
  #typing = (name) => (/** @type {Typed} */ event) => {
    this.fields[name] = event.currentTarget.value;
    this.#preview = null;
    redraw();
  };

  #submit = this.#sending.submit(async () => {
    await this.#work(this.fields);
    [this.fields.text, this.#preview] = ["", null];
  });

  #look = () =>
    this.#sending.run(async () => {
      this.#preview = await send("POST", "/forums/previews", { text: this.fields.text });
    });

  /** @param {() => void} [cancel] */
  view(cancel) {
    if (!player || player.guest) {
      const how = player ? "Take a name and a password" : "Sign in";
      return html`<p><a href="/account?invited">${how}</a> to write here.</p>`;
    }
    const { title, text } = this.fields;
    return html`<form
      class="slab composer-of-posts"
      aria-label=${this.#deed}
      onSubmit=${this.#submit}
    >
      ${
        title !== undefined &&
        html`<label
          >Title <input required maxlength="120" value=${title} onInput=${this.#typing("title")}
        /></label>`
      }
      <label
        >Your post
        <textarea
          required
          rows="6"
          dir="auto"
          value=${text}
          onInput=${this.#typing("text")}
        ></textarea>
      </label>
      <small
        >Markdown works: **bold**, *italic*, lists, quotes and links. Say nothing of a game that is
        still being played.</small
      >
      ${this.#preview && html`<section aria-label="Preview">${prose(this.#preview)}</section>`}
      ${this.#sending.trouble}
      <div class="row">
        <button class="primary">${this.#deed}</button>
        <button type="button" disabled=${!text.trim()} onClick=${this.#look}>Preview</button>
        ${cancel && html`<button type="button" onClick=${cancel}>Cancel</button>`}
      </div>
    </form>`;
  }
}
