// Games to look on at.
import { html } from "../dom.js";
import { getGame } from "../later.js";
import { go } from "../router.js";
import { coins, localTime, title } from "../words.js";
import { Errand, frame } from "./frame.js";
import { Listing } from "./parts.js";

/** @param {Api.LiveGame} game */
function kindWords({ kind, pot }) {
  if (kind === "staked") return ` · staked, for ${coins(String(pot))}`;
  return kind === "tournament" ? " · tournament" : "";
}

/** @returns {Page} */
export function watchPage() {
  /** @type {Listing<Api.LiveGame>} */
  const running = new Listing("/games");
  const finding = new Errand();
  const find = finding.submit(async ({ link }) => {
    const id = link.trim().match(/\/games\/([^/#?]+)/)?.[1] ?? link.trim();
    go(`/games/${(await getGame(id)).id}`);
  });
  const view = () =>
    frame(
      "Watch a game",
      html` <p>A spectator sees the board and reads the paper. The secrets come out at the end.</p>
        ${running.show(
          (games) =>
            html`<ul class="listing" aria-label="Games being played">
              ${games.map(
                (it) =>
                  html`<li key=${it.id}>
                    <a href="/games/${it.id}"
                      ><strong>${title(it.format)}${kindWords(it)}</strong
                      ><small>Began ${localTime(it.opened_at)}</small></a
                    >
                  </li>`,
              )}
            </ul>`,
          "No public game is being played just now.",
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
