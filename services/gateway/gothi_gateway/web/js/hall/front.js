// The front page.
import { command } from "../api.js";
import { longhouseArt } from "../board/art.js";
import { spending } from "../coins/spending.js";
import { html } from "../dom.js";
import { go } from "../router.js";
import { player, refreshPlayer, signedInOrGuest } from "../session.js";
import { Errand, navigation } from "./frame.js";

const DAY = 24 * 3600;

/** A turn lasts until the player is ready, and waits a day if he walks away. @type {Api.NewGame} */
const AGAINST_BOTS = {
  bots: 6,
  early_advance: true,
  phases: { open_comms: DAY, order_entry: 0, reconciliation: 0, solitary_analysis: DAY },
};

const starting = new Errand();

/** @param {Api.NewGame} terms */
export async function openTable(terms) {
  await signedInOrGuest();
  /** @type {Api.Table} */
  const table = await spending("your stake", terms.stake, () => command("POST", "/games", terms));
  go(`/games/${table.id}`);
  refreshPlayer().catch(() => {}); // so that he hears of its start on any page
}

/** @param {string} label @param {string} look */
export const playButton = (label, look) =>
  html`<button
      class=${look}
      aria-disabled=${starting.busy}
      onClick=${() => starting.run(() => openTable(AGAINST_BOTS))}
    >
      ${label}</button
    >${starting.trouble}`;

/** @returns {Page} */
export function frontPage() {
  if (player) refreshPlayer().catch(() => {});
  return { title: () => "Gothi", view };
}

function view() {
  const running = player?.games.find((it) => it.status === "running");
  return html`${navigation()}
    <main class="front" tabindex="-1">
      <div class="hero">
        <h1>Gothi</h1>
        <p class="tagline">Seven chieftains. Secret orders. No promise is binding.</p>
        ${playButton("Play against bots", "primary grand")}
        <p class="quiet">No account, no rules to read. A guide sits with you.</p>
        <p class="ways">
          ${running && html`<a href="/games/${running.id}">Go on with your game</a>`}
          <a href="/tables/new">Make a table for friends</a>
          <a href="/lobby">Find a game with strangers</a>
        </p>
        ${landscape()}
      </div>
      <div class="pitch">
        <section>
          <h2>Plot</h2>
          <p>
            Nobody takes a Longhouse alone. Find a friend in private, and hope that no spy is
            reading.
          </p>
        </section>
        <section>
          <h2>Strike</h2>
          <p>
            All orders are carried out at once. Only then do you learn who came to help, and who
            came for your home.
          </p>
        </section>
        <section>
          <h2>Read about it</h2>
          <p>
            <i>The Saga Times</i> prints every deed. Outlast the other six, or talk them into a
            peace and share the silver.
          </p>
        </section>
      </div>
      <p class="ways">
        <a href="/sandbox">Try a position in the sandbox</a>
        <a href="/docs" target="_self">Build a bot or a frontend</a>
      </p>
    </main>`;
}

/** Where each of the seven stands on the shore, and how large. */
const SHORE = [
  [-600, 196, 0.8],
  [-400, 178, 0.7],
  [-205, 204, 1],
  [0, 214, 1.35],
  [210, 200, 1],
  [405, 180, 0.7],
  [610, 198, 0.85],
];

const landscape = () =>
  html`<svg
    class="landscape"
    viewBox="-800 0 1600 280"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    <path
      class="far"
      d="M-800 150-690 70-620 110-500 20-400 100-330 70-220 130-90 60 0 110 120 30 230 115 310 80 400 120 530 25 640 105 710 75 800 130V280H-800Z"
    />
    <path
      class="caps"
      d="M-500 20-458 54-480 48-496 64-514 46-540 50ZM120 30 160 61 136 56 122 70 106 54 82 55ZM530 25 574 57 548 53 532 68 514 51 488 56Z"
    />
    <path class="near" d="M-800 175Q-600 140-420 160T-40 165 380 155 800 170V280H-800Z" />
    ${SHORE.map(
      ([x, y, scale], at) =>
        html`<g class="hue-${(at + 4) % 7}" transform="translate(${x} ${y}) scale(${scale})">
          ${longhouseArt({ owner: "someone", compromised: at === 4 })}
        </g>`,
    )}
  </svg>`;
