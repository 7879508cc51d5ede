// The drawings. Each is centred on 0,0 and takes its colour from `--hue`.
import { html } from "../dom.js";

const STAKES = [-56, -48, -40, -32, -24, -16, 16, 24, 32, 40, 48, 56];
/** How far each stake leans once the wall is breached. Those not listed are gone. @type {Record<number, number>} */
const BROKEN = { "-56": -8, "-48": 6, "-24": -52, 32: 64, 48: -10, 56: 12 };

/** @param {Api.Longhouses[string]} house */
export function longhouseArt({ owner, compromised }) {
  const stakes = STAKES.filter((x) => !compromised || x in BROKEN);
  return html`<g class=${owner ? "hall" : "hall vacant"}>
    <path class="wall" d="M-43 14V-6H43V14Q0 20-43 14Z" />
    <path class="planks" d="M-32-4V15M-21-4V16M21-4V16M32-4V15" />
    <path class="beams" d="M-25-24-38-42q-4-5-9-1M25-24 38-42q4-5 9-1" />
    ${owner
      ? html`<path class="roof" d="M-52 0-31-30Q0-40 31-30L52 0Q0-7-52 0Z" />
          <path class="shingles" d="M-38-20Q0-29 38-20M-45-10Q0-18 45-10" />`
      : html`<path class="beams" d="M-48-2-31-30Q-14-35-4-34M48-2 31-30 18-33M-22-5-14-33M20-5 15-22" />`}
    <path class="door" d="M-7 17V5a7 7 0 0 1 14 0V17Z" />
    ${owner && compromised && flames()}
    ${stakes.map(
      (x) => html`<path class="stake" d="M-3.4 0V-13L0-19 3.4-13V0Z"
        transform="translate(${x} ${30 - (x * x) / 330}) rotate(${compromised ? BROKEN[x] : 0})" />`,
    )}
  </g>`;
}

function flames() {
  const tongue = "M0 0C-13 0-14-13-7-20-6-15-4-14-3-14-6-24 0-31 4-35 4-25 13-21 12-9 11-3 6 0 0 0Z";
  return ["translate(13 -17)", "translate(-15 -12) scale(.7)"].map(
    (place) => html`<g transform=${place}><g class="flame">
      <path d=${tongue} /><path class="core" d=${tongue} transform="scale(.5)" />
    </g></g>`,
  );
}

/** A company: a round shield. @param {string} mark */
export const shieldArt = (mark) =>
  html`<g class="shield"><circle r="15" /><circle class="rim" r="11.5" /><text y="5">${mark}</text></g>`;

const COAST =
  "M-296-40Q-312-118-262-150-286-204-228-222-200-282-140-266-92-304-30-276 20-300 72-280 140-300 180-256 " +
  "250-246 258-176 312-130 290-66 318 0 300 58 312 128 258 168 244 238 172 252 130 312 56 300 0 318-60 300" +
  "-136 310-176 250-250 236-260 166-318 122-298 52-316 6-296-40Z";

export const islandArt = () => html`<g class="island">
  <path class="surf" d=${COAST} /><path class="land" d=${COAST} />
  <circle class="road" r="222" />
  <g class="fells">
    <path d="M-92 38-52-14-34 6 0-52 30-4 48-24 94 38Q0 54-92 38Z" />
    <path class="snow" d="M0-52 18-23 7-29 0-18-8-30-18-22ZM-52-14-42-3-50-4-60-3ZM48-24 59-9 49-13 39-14Z" />
  </g>
</g>`;
