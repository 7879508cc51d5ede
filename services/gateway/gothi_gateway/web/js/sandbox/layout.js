// The sandbox, laid out as the table is.
import { boardView } from "../board/board.js";
import { marchOf, revealed } from "../board/scenes.js";
import { chips, html, redraw } from "../dom.js";
import { brand } from "../hall/frame.js";
import { cardView } from "../table/card.js";
import { nameView } from "../table/marks.js";
import { skaldPanel } from "../table/skald.js";
import { tabBar, tabPanel } from "../table/tabs.js";
import { holderFields, positionPanel } from "./editor.js";
import { ordersPanel } from "./orders.js";
import { resultPanel } from "./result.js";
import { sharePanel } from "./share.js";

/** @typedef {import("./sandbox.js").Sandbox} Sandbox */

/** @type {Record<import("./sandbox.js").Tab, (sandbox: Sandbox) => View>} */
const PANELS = {
  orders: ordersPanel,
  skald: (it) => [whose(it, "Skald of"), skaldPanel(it)],
  position: (it) => positionPanel(it, whose(it, "Points and Comms of")),
  share: sharePanel,
  result: resultPanel,
};

/** @param {Sandbox} sandbox */
export function sandboxView(sandbox) {
  const { tab, origin, state } = sandbox;
  return html`<div class="table sandbox on-${tab}">
    <header class="phase-bar">
      ${brand()}
      <h1><small>Turn ${state.position.turn}</small> Sandbox</h1>
      ${origin && html`<a href="/games/${origin.game.id}">The game</a>`}
      <a class="help" href="/rules" target="_blank">Rules</a>
    </header>
    <main tabindex="-1">
      <div class="field">
        ${state.outcome ? playedStage(sandbox, state.outcome) : stage(sandbox)}
        ${tabPanel(tab, PANELS[tab](sandbox))}
      </div>
      ${tabBar(sandbox.tabs, tab, (it) => sandbox.show(it))} ${actions(sandbox)}
    </main>
  </div>`;
}

/** @param {Sandbox} sandbox @param {string} label */
function whose(sandbox, label) {
  const { game, ring } = sandbox;
  return html`<div class="whose">
    ${chips(label, game.living, (it) => sandbox.playAs(it), { chosen: [game.me], show: (it) => nameView(ring, it) })}
  </div>`;
}

/** @param {Sandbox} sandbox */
function stage(sandbox) {
  const { game, ring, picked, state } = sandbox;
  const marches = game.names.map((company) => {
    const gothi = game.holder(company);
    const order = state.orders[gothi ?? ""]?.kinsmen[company];
    return marchOf(company, gothi, order ?? { order: "defend", longhouse: company });
  });
  const scene = { longhouses: state.position.longhouses, marches };
  return html`<div class="stage">
    <div class="ring">
      ${boardView(ring, scene, { key: "now", picked, pick: (it) => sandbox.pick(it) })}
      ${picked && cardView(sandbox, picked, cardFoot(sandbox, picked))}
    </div>
    ${whose(sandbox, "Give orders for")}
  </div>`;
}

/** @param {Sandbox} sandbox @param {string} longhouse */
function cardFoot(sandbox, longhouse) {
  const { game, ring } = sandbox;
  const holder = game.holder(longhouse);
  const sit = () => {
    sandbox.playAs(holder ?? "");
    sandbox.company = longhouse;
    sandbox.unpick();
  };
  return html`<div class="card-foot">
    <p class="quiet">
      ${game.me && html`These are ${nameView(ring, game.me)}’s orders. `}
      ${holder && holder !== game.me && html`<button class="plain" onClick=${sit}>Play as ${holder}</button>`}
    </p>
    <div class="holding"><span>Held by</span>${holderFields(sandbox, longhouse)}</div>
  </div>`;
}

/** @param {Sandbox} sandbox @param {Api.Outcome} outcome */
function playedStage(sandbox, outcome) {
  const scene = revealed(outcome, sandbox.state.position.longhouses);
  const again = () => {
    sandbox.replays++;
    redraw();
  };
  return html`<div class="stage">
    <div class="ring">${boardView(sandbox.ring, scene, { key: `played ${sandbox.replays}` })}</div>
    <div class="stepper"><button onClick=${again}>Watch it again</button></div>
  </div>`;
}

/** @param {Sandbox} sandbox */
function actions(sandbox) {
  const { outcome, position } = sandbox.state;
  const over = Boolean(outcome?.ending);
  // A double tap on Resolve would otherwise go on before the result was seen.
  const act = (/** @type {MouseEvent} */ { detail }) =>
    over || detail > 1 || (outcome ? sandbox.goOn() : sandbox.resolve());
  return html`<div class="ready-bar">
    ${sandbox.trouble && html`<p class="warning" role="alert">${sandbox.trouble}</p>`}
    <button aria-disabled=${!sandbox.canUndo} onClick=${() => sandbox.undo()}>
      ${outcome ? "Change the orders" : "Undo"}
    </button>
    <button class="primary" aria-disabled=${over} onClick=${act}>
      ${!outcome ? "Resolve" : over ? "The end" : `On to turn ${position.turn + 1}`}
    </button>
  </div>`;
}
