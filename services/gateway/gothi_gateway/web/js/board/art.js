// The drawings. Each is centred on 0,0 and takes its colour from `--hue`.
import { html } from "../dom.js";

const STAKES = [-57, -51, -45, -39, -9, -3, 3, 9, 15, 21, 27, 33, 39, 45, 51, 57];
/**
 * How far each stake leans once the wall is breached. Those not listed are gone.
 * @type {Record<number, number>}
 */
const BROKEN = { "-57": -10, "-51": 4, "-39": 48, "-3": -70, 27: 76, 45: -22, 51: -4, 57: 10 };

/** @param {Api.Longhouses[string]} house */
export function longhouseArt({ owner, compromised }) {
  const stakes = STAKES.filter((x) => !compromised || x in BROKEN);
  return html`<g class=${owner ? "hall" : "hall vacant"}>
    <path class="side" d="M0 18V0H52V11Z" />
    ${
      owner
        ? html`<path class="roof" d="M-24-32Q8-42 38-31L58 1Q32 10 2 8Z" />
            <path class="shingles" d="M-15-19Q16-26 45-20M-7-6Q24-10 51-9" />`
        : html`<path class="beams" d="M-24-32 4-36M-4-34 20 6M30-12 41 4" />`
    }
    <path class="wall" d="M-47 19V5L-24-30 0 5V19Z" />
    <path class="planks" d="M-39-6V19M-32-17V19M-16-17V19M-8-6V19" />
    <path class="door" d="M-30 19V5a6 6 0 0 1 12 0V19Z" />
    <path class="beams" d="M-51 8-15-45q2-3 5-1M3 8-33-45q-2-3-5-1" />
    ${owner && compromised && flames()}
    ${stakes.map(
      (x) =>
        html`<path
          class="stake"
          d="M-3 0V-11L0-16 3-11V0Z"
          transform="translate(${x} ${29 - (x * x) / 520}) rotate(${compromised ? BROKEN[x] : 0})"
        />`,
    )}
  </g>`;
}

function flames() {
  const tongue =
    "M0 0C-13 0-14-13-7-20-6-15-4-14-3-14-6-24 0-31 4-35 4-25 13-21 12-9 11-3 6 0 0 0Z";
  return ["translate(28 -8)", "translate(5 -12) scale(.75)"].map(
    (place) =>
      html`<g transform=${place}
        ><g class="flame">
          <path d=${tongue} /><path class="core" d=${tongue} transform="scale(.5)" /> </g
      ></g>`,
  );
}

/**
 * A company: a round shield.
 * @param {string} mark
 */
export const shieldArt = (mark) =>
  html`<g class="shield"
    ><circle r="15" /><circle class="rim" r="11.5" /><text y="5">${mark}</text></g
  >`;

const COAST = `M3,318 -31,316 -54,297 -74,295 -96,275 -94,208 -154,259 -171,246 -206,233 -219,208
  -237,179 -254,161 -260,146 -283,124 -279,96 -233,51 -279,37 -299,21 -302,-17 -303,-38
  -293,-66 -291,-100 -282,-116 -273,-147 -238,-161 -176,-148 -218,-206 -204,-225 -186,-244 -153,-264
  -125,-274 -104,-287 -79,-293 -50,-298 -27,-296 -6,-251 30,-298 59,-295 80,-296 99,-287
  124,-271 152,-268 171,-246 203,-235 206,-206 202,-160 255,-162 265,-147 284,-124 286,-85
  291,-72 300,-45 300,-12 303,6 292,38 243,62 281,92 272,119 268,152 254,175
  238,187 226,207 201,219 179,239 146,240 106,205 107,269 90,297 51,294 33,316Z`;

export const islandArt = () =>
  html`<g class="island">
    <path class="surf" d=${COAST} /><path class="land" d=${COAST} />
    <circle class="road" r="222" />
    <g class="fells">
      <path d="M-92 38-52-14-34 6 0-52 30-4 48-24 94 38Q0 54-92 38Z" />
      <path
        class="snow"
        d="M0-52 18-23 7-29 0-18-8-30-18-22ZM-52-14-42-3-50-4-60-3ZM48-24 59-9 49-13 39-14Z"
      />
    </g>
  </g>`;
