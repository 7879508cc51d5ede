// My games, and the ways into another.
import { html, redraw } from "../dom.js";
import { getGame, laterEach } from "../later.js";
import { joinQueue, leaveQueue, player, refreshPlayer } from "../session.js";
import { FORMATS, localTime, shareWords, title } from "../words.js";
import { Errand, frame } from "./frame.js";
import { playButton } from "./front.js";

const PAGE = 10;

/** @returns {Page} */
export function gamesPage() {
  const queueing = new Errand();
  const details = laterEach(getGame);
  let shown = PAGE;
  refreshPlayer().catch(() => {});

  /** @param {string} format */
  function queueView(format) {
    const waiting = player?.queues.includes(format);
    const toggle = () => (waiting ? leaveQueue : joinQueue)(format);
    return html`<li key=${format}>
      <span
        ><strong>${title(format)}</strong
        ><small
          >${waiting ? "Waiting for seven. You will be called." : FORMATS[format]}</small
        ></span
      >
      ${
        player &&
        !player.guest &&
        html`<button
          class=${waiting ? "urge" : ""}
          aria-label="${waiting ? "Leave" : "Join"} the ${title(format)} queue"
          onClick=${() => queueing.run(toggle)}
        >
          ${waiting ? "Leave" : "Join"}
        </button>`
      }
    </li>`;
  }

  function view() {
    const open = (/** @type {{status: string}} */ it) => Number(it.status !== "ended");
    const games = (player?.games ?? [])
      .filter((it) => it.status !== "cancelled")
      .sort((a, b) => open(b) - open(a));
    const more = () => {
      shown += PAGE;
      redraw();
    };
    return frame(
      "My games",
      html` <div class="row">
          ${playButton("Play against bots", "primary")}<a class="button" href="/tables/new"
            >Make a table</a
          >
        </div>
        ${
          games.length
            ? html`<ul class="listing" aria-label="My games">
                ${games.slice(0, shown).map(({ id, status }) => {
                  const game = details(id).value;
                  return html`<li key=${id}>
                    <a href="/games/${id}">${game ? summary(game) : title(status)}</a>
                  </li>`;
                })}
              </ul>`
            : html`<p class="quiet">You have no games yet.</p>`
        }
        ${games.length > shown && html`<p><button onClick=${more}>Show more</button></p>`}
        <h2>The queue</h2>
        <p>
          Seven strangers play for 7 GothiCoin.
          ${
            (!player || player.guest) &&
            html`It needs <a href="/account">an account with a password</a>.`
          }
        </p>
        ${queueing.trouble}
        <ul class="listing">
          ${Object.keys(FORMATS).map(queueView)}
        </ul>`,
    );
  }

  return { title: () => "My games · Gothi", view };
}

/** @param {Api.Game} game */
function summary(game) {
  const { you, turn, phase, phase_ends_at, ending, seats_taken, format } = game;
  const kind = format === "custom" ? "" : ` · ${title(format)}`;
  if (!you)
    return html`<strong>A table that is filling${kind}</strong
      ><small>${seats_taken} of 7 seats are taken</small>`;
  const state = ending
    ? `${title(ending.kind)} in turn ${turn}. ${shareWords(game)}`
    : `Turn ${turn}, ${you.living ? `${title(phase ?? "")} until ${localTime(phase_ends_at ?? "")}` : "vanquished"}`;
  return html`<strong>As ${you.gothi}${kind}</strong><small>${state}</small>`;
}
