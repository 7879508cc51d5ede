// My games, and the ways into another.
import { html } from "../dom.js";
import { getGame, laterEach } from "../later.js";
import { rollCallProgress } from "../lobby/roll-call.js";
import { player, refreshPlayer } from "../session.js";
import { coins, dated, listed, localTime, shareWords, title } from "../words.js";
import { frame } from "./frame.js";
import { playButton } from "./front.js";
import { Listing } from "./parts.js";

/** @param {{status: string}} game */
const isOver = ({ status }) => status === "ended" || status === "cancelled";

/** @returns {Page} */
export function gamesPage() {
  const details = laterEach(getGame);
  /** @type {Listing<Schema<"OwnGame">>} */
  const all = new Listing("/players/me/games");
  refreshPlayer().catch(() => {});

  /** @param {{id: string, status: string, seated_at?: string}} it */
  function row({ id, status, seated_at }) {
    const game = details(id).value;
    return html`<li key=${id}>
      <a href="/games/${id}">${game ? summary(game) : title(status)}</a>
      ${seated_at && html`<small>${dated(seated_at)}</small>`}
    </li>`;
  }

  /** @param {string} label @param {Parameters<typeof row>[0][]} games */
  const list = (label, games) =>
    html`<ul class="listing" aria-label=${label}>
      ${games.map(row)}
    </ul>`;

  function view() {
    const going = player?.games.filter((it) => !isOver(it)) ?? [];
    return frame(
      "My games",
      html` <div class="row">
          ${playButton("Play against bots", "primary")}<a class="button" href="/tables/new"
            >Make a table</a
          ><a class="button" href="/lobby">Find a game</a>
        </div>
        ${
          player?.queues.length
            ? html`<p>
                You wait in <a href="/lobby">the queue</a> for ${listed(player.queues.map(title))}.
              </p>`
            : null
        }
        ${rollCallProgress(null)}
        ${
          going.length
            ? list("My games", going)
            : player !== undefined && html`<p class="quiet">You have no game under way.</p>`
        }
        ${
          player?.games.some(isOver) &&
          html`<h2>Finished</h2>
            ${all.show((games) => list("Finished games", games.filter(isOver)), "None yet.")}`
        }`,
    );
  }

  return { title: () => "My games · Gothi", view };
}

/** @param {Api.Game} game */
function summary(game) {
  const { you, turn, phase, phase_ends_at, ending, seats_taken, format } = game;
  const pace = format === "custom" ? "" : ` · ${title(format)}`;
  const kind = game.kind === "staked" ? `${pace} · for ${coins(String(game.pot))}` : pace;
  if (game.status === "cancelled")
    return html`<strong>${you ? `As ${you.gothi}` : "A table"}${kind}</strong
      ><small>Cancelled</small>`;
  if (!you)
    return html`<strong>A table that is filling${kind}</strong
      ><small>${seats_taken} of 7 seats are taken</small>`;
  const state = ending
    ? `${title(ending.kind)} in turn ${turn}. ${shareWords(game)}`
    : `Turn ${turn}, ${you.living ? `${title(phase ?? "")} until ${localTime(phase_ends_at ?? "")}` : "vanquished"}`;
  return html`<strong>As ${you.gothi}${kind}</strong><small>${state}</small>`;
}
