// The terms of a new tournament.
import { command } from "../api.js";
import { html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { forPlayers } from "../hall/parts.js";
import { termsFields, termsOfPlay } from "../hall/terms.js";
import { go } from "../router.js";

/** @param {Record<string, string>} fields */
async function announce(fields) {
  const made = await command("POST", "/tournaments", {
    ...termsOfPlay(fields),
    name: fields.name,
    description: fields.description.trim() || null,
    rounds: Number(fields.rounds),
    final: "final" in fields,
    max_entrants: fields.max_entrants ? Number(fields.max_entrants) : null,
    open: !("invited" in fields),
    open_names: "open_names" in fields,
    stake: fields.stake ?? null,
    shares: fields.shares?.match(/[0-9]+/g)?.map(Number),
    starts_at: fields.starts_at ? new Date(fields.starts_at).toISOString() : null,
    break_seconds: Number(fields.break) * 60,
  });
  go(`/tournaments/${made.id}`);
}

const prizeFields = () =>
  html`<div class="fields">
      <label
        >Entry stake, in GTH
        <input name="stake" type="number" min="0" step="any" required defaultValue="1"
      /></label>
      <label
        >Prizes from first place, in %
        <input name="shares" required pattern="[0-9 ,%]+" defaultValue="50, 30, 20"
      /></label>
    </div>
    <p class="quiet">The stakes are the pot, and the prizes must add up to 100% of it.</p>`;

/** @returns {Page} */
export function newTournamentPage() {
  const [announcing, playFields] = [new Errand(), termsFields()];
  let [staked, openNames] = [false, false];
  const toggleStake = () => ((staked = !staked), redraw());
  const toggleNames = () => ((openNames = !openNames), redraw());
  const form = () =>
    html`<form class="slab tournament-form" onSubmit=${announcing.submit(announce)}>
      <label>Name <input name="name" required maxlength="80" pattern=".*\\S.*" /></label>
      <label>Description <textarea name="description" rows="3" maxlength="4000"></textarea></label>
      <div class="fields">
        <label
          >Rounds <input name="rounds" type="number" min="1" required defaultValue="3"
        /></label>
        <label
          >Break between, minutes
          <input name="break" type="number" min="0" step="any" required defaultValue="5"
        /></label>
        <label
          >Most entrants <input name="max_entrants" type="number" min="7" placeholder="any"
        /></label>
      </div>
      <label
        >Start, in your own time. Leave it empty to start it yourself
        <input name="starts_at" type="datetime-local"
      /></label>
      <label class="choice"
        ><input type="checkbox" name="invited" /> By invitation: only those who get its link</label
      >
      <label class="choice"
        ><input type="checkbox" checked=${staked} onChange=${toggleStake} /> Play for coins</label
      >
      ${staked && prizeFields()}
      <label class="choice"
        ><input type="checkbox" name="open_names" checked=${openNames} onChange=${toggleNames} />
        Open names: everyone sees who plays which Gothi</label
      >
      ${
        openNames &&
        html`<label class="choice"
          ><input type="checkbox" name="final" /> After the rounds, the best seven play a
          final</label
        >`
      }
      ${playFields("a bot")} ${announcing.trouble}
      <button class="primary">Announce the tournament</button>
    </form>`;
  const needsAccount = html`<p>
    A director needs <a href="/account?invited">an account with a password</a>.
  </p>`;
  return {
    title: () => "Hold a tournament · Gothi",
    view: () =>
      frame(
        "Hold a tournament",
        forPlayers((me) => (me.guest ? needsAccount : form())),
      ),
  };
}
