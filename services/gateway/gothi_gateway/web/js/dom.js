// How state becomes a page. Views are plain functions of state, and any change calls `redraw`.
import htm from "../vendor/htm.js";
import { h, render } from "../vendor/preact.js";

const parse = htm.bind(h);
const unwrapped = new WeakMap();

/**
 * Markup whose values are always text, never HTML. A line break is a space, as in HTML and for
 * the formatter; htm alone would drop it.
 * @param {TemplateStringsArray} strings
 * @param {...unknown} values
 * @returns {View}
 */
export function html(strings, ...values) {
  if (!unwrapped.has(strings)) {
    unwrapped.set(
      strings,
      strings.map((it) => it.replace(/\s*\n\s*/g, " ")),
    );
  }
  return parse(unwrapped.get(strings), ...values);
}

/** @type {() => View} */
let root = () => null;
let due = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {() => View} view */
export function mount(view) {
  root = view;
  redraw();
}

/** @param {() => void} [then] runs once the page shows the new state */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    render(root(), /** @type {HTMLElement} */ (document.getElementById("app")));
    for (const step of afterwards.splice(0)) step();
  });
}

/** Where the board and a panel fit side by side, as in table.css. */
export const wide = matchMedia("(min-width: 56rem)");
wide.addEventListener("change", () => redraw());

/** @param {string} id */
export function focusOn(id) {
  redraw(() => document.getElementById(id)?.focus());
}

/**
 * The class names whose condition holds.
 * @param {...(string | false | null | undefined)} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * A row of buttons, of which the chosen ones stay pressed.
 * @template {string} T
 * @param {string} label
 * @param {readonly T[]} choices
 * @param {(choice: T) => void} choose
 * @param {{chosen?: readonly unknown[], show?: (choice: T) => View, disabled?: boolean}} [how]
 */
export function chips(label, choices, choose, { chosen, show = (it) => it, disabled } = {}) {
  return html`<div class="chips" role="group" aria-label=${label}>
    ${choices.map(
      (it) =>
        html`<button
          type="button"
          class="chip"
          key=${it}
          disabled=${disabled}
          aria-pressed=${chosen?.includes(it)}
          onClick=${() => choose(it)}
        >
          ${show(it)}
        </button>`,
    )}
  </div>`;
}
