// The desk's first page: finding a player, and who the moderators are.
import { get } from "../api.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { Listing } from "../hall/parts.js";
import { go } from "../router.js";
import { deskFrame, filed } from "./frame.js";

/** @returns {Page} */
export function deskPage() {
  /** @type {Listing<Schema<"Person">>} */
  const moderators = new Listing("/desk/moderators");
  const finding = new Errand();
  const find = finding.submit(async ({ name }) => {
    const file = await get(`/desk/players?name=${encodeURIComponent(name)}`);
    go(`/desk/players/${file.player.id}`);
  });
  const view = () =>
    deskFrame(
      "The moderators’ desk",
      () =>
        html`<p>Whatever you do here is on record, under your name.</p>
          <form class="slab" onSubmit=${find}>
            <label>A player’s name or id <input name="name" required /></label>
            ${finding.trouble}<button>Open his file</button>
          </form>
          <h2>Moderators</h2>
          ${moderators.show(
            (people) =>
              html`<ul class="listing">
                ${people.map((it) => html`<li key=${it.id}>${filed(it)}</li>`)}
              </ul>`,
            "There are none.",
          )}`,
    );
  return { title: () => "The desk · Gothi", view };
}
