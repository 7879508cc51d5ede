// The ring of seven Longhouses, with companies as shields and their orders as arrows.
import { classes, html } from "../dom.js";
import { battleWords } from "../words.js";
import { islandArt, longhouseArt, shieldArt } from "./art.js";
import { toward, xy } from "./ring.js";

/** @typedef {import("./ring.js").Ring} Ring */

const RADIUS = 226;
const CLEARANCE = 70;

/** @type {Record<string, string>} */
const VERDICTS = {
  held: "Held",
  compromised: "Breached",
  captured: "Captured",
  vacated: "Laid waste",
};

/**
 * @param {Ring} ring
 * @param {Scene} scene
 * @param {{key?: string, picked?: string | null, pick?: (longhouse: string) => void}} [how]
 * a new `key` plays the scene again
 */
export function boardView(ring, scene, { key, picked, pick } = {}) {
  const fights = Object.entries(scene.battles ?? {});
  /**
   * Battles are fought one after another.
   * @param {string} name
   */
  const beat = (name) => ({
    "--beat": Math.max(
      0,
      fights.findIndex(([it]) => it === name),
    ),
  });
  return html`<svg
    key=${key}
    class=${classes("board", scene.before && "played")}
    viewBox="-320 -305 640 630"
    role="group"
    aria-label="The board"
  >
    ${islandArt()}
    ${ring.names.map((name) => {
      const house = scene.longhouses[name];
      const was = scene.before?.[name] ?? house;
      const changed = was.owner !== house.owner || was.compromised !== house.compromised;
      return html`<g
        key=${name}
        id=${pick && `longhouse-${name}`}
        style=${beat(name)}
        class=${classes("longhouse", name === picked && "picked")}
        transform="translate(${xy(ring.place(name, RADIUS))})"
        role=${pick ? "button" : "img"}
        tabindex=${pick && 0}
        aria-label=${described(ring, scene, name)}
        onClick=${() => pick?.(name)}
        onKeyDown=${pick && onActivation(() => pick(name))}
      >
        <ellipse class="ground" cy="12" rx="78" ry="72" />
        ${changed && homestead(ring, name, was, "was")}
        ${homestead(ring, name, house, changed ? "is" : "")}
        ${badge(scene.badges?.[was.owner ?? ""])}
      </g>`;
    })}
    <g class="marches" aria-hidden="true">
      ${marchesView(ring, scene.marches)}
      ${fights.map(
        ([name, battle]) =>
          html`<g transform="translate(${xy(ring.place(name, RADIUS))})">
            <g class="verdict ${battle.result}" style=${beat(name)}>
              <circle class="clash" r="70" />
              <rect x="-70" y=${isFar(ring, name) ? 28 : -62} width="140" height="28" rx="4" />
              <text y=${isFar(ring, name) ? 49 : -41}
                >${VERDICTS[battle.result] ?? battle.result}
                ${battle.attack}:${battle.defense}</text
              >
            </g>
          </g>`,
      )}
    </g>
  </svg>`;
}

/**
 * Arrows reach a far Longhouse from below, so its name stands above it.
 * @param {Ring} ring
 * @param {string} name
 */
const isFar = (ring, name) => ring.place(name, 1).y < -0.5;

/** @param {() => void} act */
const onActivation = (act) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  act();
};

/** @param {Ring} ring @param {Scene} scene @param {string} name */
function described(ring, scene, name) {
  const { owner, compromised } = scene.longhouses[name];
  const holder = !owner ? "vacant" : owner === ring.viewer ? "yours" : `held by ${owner}`;
  const battle = scene.battles?.[name];
  const state = `Longhouse ${name}, ${holder}, ${compromised ? "breached" : "intact"}`;
  return battle ? `${state}. ${battleWords(name, battle)}` : state;
}

/**
 * @param {Ring} ring
 * @param {string} name
 * @param {Api.Longhouses[string]} house
 * @param {string} when
 */
function homestead(ring, name, house, when) {
  const { owner } = house;
  const far = isFar(ring, name);
  const holder = !owner
    ? "vacant"
    : owner === ring.viewer
      ? "yours"
      : owner !== name && `held by ${owner}`;
  return html`<g class=${classes(ring.hue(owner), when)}>
    ${longhouseArt(house)}
    <text class="name" y=${!far ? 55 : holder ? -72 : -52}>${name}</text>
    ${holder && html`<text class="holder" y=${far ? -51 : 76}>${holder}</text>`}
  </g>`;
}

/** @param {string | undefined} word */
const badge = (word) =>
  word &&
  html`<g class="badge"
    ><rect x="-40" y="-26" width="80" height="24" rx="12" /><text y="-8">${word}</text></g
  >`;

/** @param {Ring} ring @param {March[]} marches */
function marchesView(ring, marches) {
  const drawn = marches.map((march) => {
    const alike = marches.filter((it) => it.to === march.to && atHome(it) === atHome(march));
    const target = ring.place(march.to, RADIUS);
    const mark = march.company ? ring.initials(march.company) : march.gothi ? "!" : "?";
    const look = classes("march", march.kind, ring.hue(march.gothi), march.wasted && "wasted");
    if (atHome(march)) {
      const post = { x: target.x + 52 - 23 * alike.indexOf(march), y: target.y + 12 };
      return { look, mark, post, start: post };
    }
    const route = routeOf(ring, march, alike);
    return { look, mark, ...route };
  });
  return [
    drawn.map(
      (it) =>
        "line" in it &&
        html`<g key=${it.line} class="arrow ${it.look}">
          <path class="shadow" d=${it.line} /><path class="shaft" d=${it.line} />
          <path
            class="head"
            d=${
              it.look.includes("defend")
                ? "M-6-12Q4 0-6 12L-11 9Q-4 0-11-9Z"
                : "M4 0-17-11-12 0-17 11Z"
            }
            transform=${it.tip}
          />
        </g>`,
    ),
    drawn.map(
      ({ look, mark, post, start }) =>
        html`<g key=${mark + xy(post)} class=${look} transform="translate(${xy(post)})">
          <g
            class="company"
            style=${{ "--x": `${start.x - post.x}px`, "--y": `${start.y - post.y}px` }}
            >${shieldArt(mark)}</g
          >
        </g>`,
    ),
  ];
}

/** @param {March} march */
const atHome = (march) => march.kind === "defend" && (march.from === march.to || !march.from);

/**
 * A curve inside the ring. Those that share a target fan out, in the order of their origins.
 * @param {Ring} ring
 * @param {March} march
 * @param {March[]} alike
 */
function routeOf(ring, march, alike) {
  const target = ring.place(march.to, RADIUS);
  const inward = Math.atan2(-target.y, -target.x);
  /** @param {March} it */
  const originOf = (it) =>
    it.from && it.from !== it.to ? ring.place(it.from, RADIUS) : { x: 0, y: 0 };
  /** @param {March} it */
  const bearing = (it) =>
    Math.sin(Math.atan2(originOf(it).y - target.y, originOf(it).x - target.x) - inward);
  const rank = alike.toSorted((a, b) => bearing(a) - bearing(b)).indexOf(march);
  const mean = alike.reduce((sum, it) => sum + bearing(it), 0) / alike.length;
  const angle = inward + mean * 0.55 + (rank - (alike.length - 1) / 2) * 0.34;
  /** @param {number} distance */
  const out = (distance) => ({
    x: target.x + distance * Math.cos(angle),
    y: target.y + distance * Math.sin(angle),
  });
  const [end, post, bend] = [out(CLEARANCE + 8), out(CLEARANCE + 38), out(CLEARANCE + 95)];
  const start = toward(originOf(march), bend, march.from ? CLEARANCE - 8 : 0);
  return {
    start,
    post,
    line: `M${xy(start)}Q${xy(bend)} ${xy(post)}L${xy(end)}`,
    tip: `translate(${xy(out(CLEARANCE))}) rotate(${(angle * 180) / Math.PI + 180})`,
  };
}
