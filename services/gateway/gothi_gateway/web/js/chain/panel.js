// The chain's part of the wallet page. It keeps looking, since no feed tells of blocks.
import { html, redraw } from "../dom.js";
import { Leaf } from "./leaf.js";
import { linkedDesk } from "./linked.js";
import { linkDesk } from "./linking.js";
import { arriving } from "./moving.js";
import { wallets } from "./provider.js";

const LOOK_MS = { sent: 2000, arriving: 5000, idle: 30_000 };

/**
 * @param {Schema<"Wallet">} has which `reload` brings up to date
 * @param {() => Promise<unknown>} reload
 * @param {AbortSignal} signal of the page's closing
 * @returns {() => View}
 */
export function chainPanel(has, reload, signal) {
  const contract = /** @type {Schema<"Contract">} */ (has.contract);
  const linking = linkDesk(refresh);
  /** @type {{leaf: Leaf, view: ReturnType<typeof linkedDesk>} | null} */
  let linked = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function follow() {
    const leaf = has.link && new Leaf(contract, has.link.address);
    if (leaf?.address !== linked?.leaf.address)
      linked = leaf ? { leaf, view: linkedDesk(leaf, refresh) } : null;
    Object.assign(contract, has.contract);
  }

  async function look() {
    follow();
    const leaf = linked?.leaf;
    await leaf?.look();
    clearTimeout(timer);
    if (!leaf || !has.link || signal.aborted) return;
    const pace = leaf.sent ? "sent" : arriving(leaf, has.link) ? "arriving" : "idle";
    timer = setTimeout(() => document.hidden || refresh(), LOOK_MS[pace]);
  }

  async function refresh() {
    await reload().catch(() => {}); // what is shown stays, until the next look
    look();
    redraw();
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  wallets.addEventListener("change", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  look();

  const body = () =>
    linked && has.link
      ? linked.view(has, has.link, linking.parting(has, linked.leaf.frozen))
      : html`<div class="slab">${linking.offer(has, contract)}</div>`;

  return () =>
    html`<section class="chain" aria-labelledby="chain">
      <h2 id="chain" tabindex="-1">On the chain</h2>
      ${body()}
    </section>`;
}
