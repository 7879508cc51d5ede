// Games to look on at.
import { get } from "../api.js";
import { html } from "../dom.js";
import { Later, getGame } from "../later.js";
import { go } from "../router.js";
import { localTime, title } from "../words.js";
import { Errand, frame } from "./frame.js";

/** @returns {Page} */
export function watchPage() {
  /** @type {Later<Api.OpenGame[]>} */
  const running = new Later(async () => (await get("/games")).items);
  const finding = new Errand();
  const find = finding.submit(async ({ link }) => {
    const id = link.trim().match(/\/games\/([^/#?]+)/)?.[1] ?? link.trim();
    go(`/games/${(await getGame(id)).id}`);
  });
  const view = () =>
    frame(
      "Watch a game",
      html` <p>A spectator sees the board and reads the paper. The secrets come out at the end.</p>
        ${running.show((games) =>
          games.length
            ? html`<ul class="listing" aria-label="Games being played">
                ${games.map(
                  (it) =>
                    html`<li key=${it.id}>
                      <a href="/games/${it.id}"
                        ><strong>${title(it.format)}</strong
                        ><small>Began ${localTime(it.opened_at)}</small></a
                      >
                    </li>`,
                )}
              </ul>`
            : html`<p class="quiet">No game from the queue is being played just now.</p>`,
        )}
        <form class="slab" onSubmit=${find}>
          <label
            >The link or the id of a private game <input name="link" required pattern=".*\\S.*"
          /></label>
          ${finding.trouble}<button>Watch</button>
        </form>`,
    );
  return { title: () => "Watch · Gothi", view };
}
