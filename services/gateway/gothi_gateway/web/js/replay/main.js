// The page that `gothi replay --html` writes. Its story is inside it, and it asks nothing of anyone.
import { boardView } from "../board/board.js";
import { Ring } from "../board/ring.js";
import { played } from "../board/scenes.js";
import { stepper } from "../board/stepper.js";
import { html, mount, redraw } from "../dom.js";
import { tabBar, tabPanel, toTop } from "../table/tabs.js";
import { PANELS } from "./panels.js";

/** @type {import("./panels.js").Story} */
const story = JSON.parse(document.getElementById("story")?.textContent ?? "");
const { chapters } = story;
const ring = new Ring(story.gothi, story.viewer);
const [first, last] = [chapters.at(0)?.turn ?? 0, chapters.at(-1)?.turn ?? 0];
const TABS = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS)).filter(
  (it) => story.viewer !== "spectator" || it === "orders" || it === "times",
);

let [turn, tab, replays] = [first, TABS[0], 0];

/** @param {number} to */
function browse(to) {
  turn = Math.min(Math.max(to, first), last);
  replays++;
  history.replaceState(null, "", `#${turn}`);
  redraw(toTop);
}

/** @param {keyof typeof PANELS} to */
function show(to) {
  tab = to;
  redraw(toTop);
}

function view() {
  const chapter = chapters[turn - first];
  const { before, after, played: told } = chapter;
  const scene = told
    ? played(told, before, after, told.badges)
    : { longhouses: after, marches: [] };
  const counts = { talk: chapter.talk.length, intel: Object.keys(chapter.intel).length };
  return html`<div class="table replay on-${tab}">
    <header class="phase-bar">
      <h1><small>Turn ${turn}</small> ${story.title}</h1>
      ${
        last > first &&
        html`<input
          type="range"
          aria-label="Turn"
          min=${first}
          max=${last}
          value=${turn}
          onInput=${(/** @type {Typed} */ event) => browse(event.currentTarget.valueAsNumber)}
        />`
      }
    </header>
    <main>
      <div class="field">
        <div class="stage">
          <div class="ring">${boardView(ring, scene, { key: `${turn} ${replays}` })}</div>
          <p class="headline" role="status">${told?.headline}</p>
        </div>
        ${tabPanel(tab, PANELS[tab](ring, chapter, turn === last ? story.ending : null), `${tab} ${turn}`)}
      </div>
      ${tabBar(TABS, tab, show, counts)}
      <div class="ready-bar">${stepper(turn, first, last, browse)}</div>
    </main>
  </div>`;
}

/** @param {KeyboardEvent} event */
function step(event) {
  const to = { ArrowLeft: turn - 1, ArrowRight: turn + 1, Home: first, End: last }[event.key];
  if (to === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (to !== turn && to >= first && to <= last) browse(to);
}

if (chapters.length) {
  const follow = () => browse(parseInt(location.hash.slice(1)) || first);
  addEventListener("keydown", step);
  addEventListener("hashchange", follow);
  // A tab that was clicked would keep the arrow keys for itself.
  addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof Element && target.closest("[role=tab]"))
      redraw(() => document.getElementById("panel")?.focus({ preventScroll: true }));
  });
  follow();
  mount(view);
} else {
  mount(
    () => html`<main class="ending"><h1>The game was cancelled before its first turn</h1></main>`,
  );
}
