// The chain's part of the supply page: the contract, its checkpoints, and what it does not prove.
import { get } from "../api.js";
import { html } from "../dom.js";
import { Later } from "../later.js";
import { coins, counted, dated, lasting } from "../words.js";
import { chainName, explainBridge, verbatim } from "./words.js";

/** @param {Record<string, View>} values */
const facts = (values) =>
  Object.entries(values).map(
    ([name, value]) =>
      html`<dt>${name}</dt>
        <dd>${value}</dd>`,
  );

/** @param {Schema<"PendingCheckpoint"> | null} it */
function pendingWords(it) {
  if (!it) return "None.";
  const open = it.open_challenges;
  const challenges = open ? ` ${counted(open, "challenge is", "challenges are")} open.` : "";
  return `Number ${it.number}, open to challenge until ${dated(it.challenge_until)}.${challenges}`;
}

/** @param {Schema<"Chain">} it */
const state = (it) =>
  facts({
    "Final checkpoint": it.final_checkpoint
      ? `Number ${it.final_checkpoint}. The contract has minted ${coins(it.supply)}.`
      : "None yet.",
    ...(!it.contract.frozen && { "Pending checkpoint": pendingWords(it.pending) }),
    Minting: `8 GTH a game, for at most ${counted(it.games_per_day, "game")} a day.`,
    Challenges: `A player has ${lasting(it.challenge_seconds)} to challenge a checkpoint, and the operator ${lasting(it.answer_seconds)} more to answer.`,
    Freezing: `Anyone can freeze it after an unanswered challenge, or ${lasting(it.silence_seconds)} with no final checkpoint. Every wallet then leaves with its proof.`,
  });

/** @param {Schema<"Contract">} contract @returns {() => View} */
export function chainTerms({ address, chain_id, frozen }) {
  /** @type {Later<Schema<"Chain">>} */
  const chain = new Later(() => get("/chain").catch(explainBridge));
  return () =>
    html`<section class="chain" aria-labelledby="chain">
      <h2 id="chain">The chain</h2>
      <p>
        GothiCoin is a token on ${chainName(chain_id)}, and this ledger is its Plasma-style commit
        chain. The server posts checkpoints of every linked wallet’s coins, and the contract checks
        that they add up.
      </p>
      ${
        (frozen || chain.value?.contract.frozen) &&
        html`<p class="warning">
          <strong>The chain is frozen for good.</strong> If you linked a wallet,
          <a href="/wallet">take your coins out</a>.
        </p>`
      }
      <dl>${facts({ Contract: verbatim(address) })}${chain.value && state(chain.value)}</dl>
      ${!chain.value && html`<p class=${chain.error ? "hint" : "quiet"}>${chain.error || "Loading…"}</p>`}
      <h3>What you still trust the operator with</h3>
      <ul class="caveats">
        <li>The results of games, and that the games were real, up to the daily cap.</li>
        <li>Winnings that have not vested, stakes, and the coins of players with no wallet.</li>
        <li>The coins of anyone who does not check his proofs.</li>
        <li>These pages. Read what your wallet asks you to sign.</li>
      </ul>
      <p>The contract is unaudited.</p>
    </section>`;
}
