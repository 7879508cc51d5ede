// What the wallet page shows of a linked wallet.
import { amountOf, millionths } from "../coins/amounts.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { Errand } from "../hall/frame.js";
import { notify } from "../notices.js";
import { lasting } from "../words.js";
import { movingDesk } from "./moving.js";
import { hasWallet, NO_WALLET, switchTo, walletChoice } from "./provider.js";
import { chainName, explainBridge, gth, proofFile, verbatim } from "./words.js";

const FROZEN = html`<p class="warning" role="status">
  <strong>The chain is frozen for good.</strong> Your coins cannot be spent here any more. The
  contract pays your wallet what it had in the last final checkpoint, and its later deposits. Take
  them out, and then unlink to play on.
</p>`;

/** @param {import("./leaf.js").Leaf} leaf @param {() => Promise<unknown>} refresh */
export function linkedDesk(leaf, refresh) {
  const [asking, saving, moving] = [new Errand(), new Errand(), movingDesk(leaf, refresh)];
  const { address, token } = leaf;
  const [chain, file] = [token.contract.chain_id, proofFile(address)];

  const change = () => asking.run(() => switchTo(chain).then(() => void refresh()));
  const watch = () =>
    asking.run(async () => (await token.watch()) && notify("Your wallet lists GTH now."));
  const save = () =>
    saving.run(() => download(`/chain/proofs/${address}`, file).catch(explainBridge));

  function tokens() {
    if (!hasWallet()) return html`<p class="hint">${NO_WALLET}</p>`;
    if (leaf.onOtherChain)
      return html`<p class="hint">Your wallet is on another chain, so its tokens are not shown.</p>
        <button onClick=${change}>Switch to ${chainName(chain)}</button>`;
    if (leaf.walletTrouble) return html`<p class="hint">${leaf.walletTrouble}</p>`;
    return html`<p class="row tokens">
      <span
        ><strong>${leaf.seen ? amountOf(leaf.seen.tokens) : "…"}</strong> GTH in it as tokens</span
      >
      <button class="plain" onClick=${watch}>Show GTH in my wallet</button>
    </p>`;
  }

  /** @param {Schema<"Link">} link */
  function unspent({ signed, spent }) {
    const left = millionths(signed) - millionths(spent);
    return (
      left > 0 &&
      !leaf.frozen &&
      html`<p class="hint">
        It has signed for ${gth(left)} that you have not spent. That cannot be taken back: so much
        can be spent with no new signature.
      </p>`
    );
  }

  function proof() {
    const time = leaf.told ? `for ${lasting(leaf.told.chain.challenge_seconds)}` : "for a time";
    const why = leaf.frozen
      ? "With this file, the command below takes your coins out, even if this server is gone."
      : `The contract protects only those who check. A checkpoint that short-changes you can be challenged ${time}, and then it stands. So save your proof of each one, and check it with the command below. It also gets you your coins if this server is gone.`;
    return html`<section class="slab" aria-labelledby="proof">
      <h3 id="proof">Your proof</h3>
      <p class="quiet">${why}</p>
      ${verbatim(`gothi chain ${leaf.frozen ? "exit" : "verify"} ${file} --node URL`)}
      <p class="quiet">URL is that of any node of ${chainName(chain)}, such as your wallet’s.</p>
      ${
        leaf.told?.proofs.proofs.length === 0 &&
        html`<p class="hint">
          No checkpoint has your wallet yet, so the file has no proof so far.
        </p>`
      }
      ${saving.trouble}
      <button aria-disabled=${saving.busy} onClick=${save}>Save my proof</button>
    </section>`;
  }

  /** @param {Schema<"Wallet">} has @param {Schema<"Link">} link @param {View} parting */
  return (has, link, parting) =>
    html`${leaf.frozen && FROZEN}
      <div class="slab">
        <p>
          <small>Linked, on ${chainName(chain)}. Your vested coins belong to</small>
          ${verbatim(address)}
        </p>
        ${walletChoice()}${tokens()}${asking.trouble}${unspent(link)}${parting}
      </div>
      ${
        leaf.bridgeTrouble &&
        html`<p class="hint" role="status">
          ${leaf.bridgeTrouble} Until then, what is on its way may not be shown.
        </p>`
      }
      ${moving.underWay(link)}${!leaf.frozen && moving.forms(has)}${proof()}`;
}
