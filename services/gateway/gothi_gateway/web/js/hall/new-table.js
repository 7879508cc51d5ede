// The terms of a new table.
import { html, redraw } from "../dom.js";
import { player } from "../session.js";
import { coins, counted, percent } from "../words.js";
import { Errand, frame } from "./frame.js";
import { openTable } from "./front.js";
import { termsFields, termsOfPlay } from "./terms.js";

/** @param {Record<string, string>} fields @returns {Api.NewGame} */
function termsOf(fields) {
  return {
    ...termsOfPlay(fields),
    bots: 7 - Number(fields.people ?? 7),
    open: fields.door === "open",
    stake: fields.stake ?? null,
    min_reliability: Number(fields.min_reliability),
  };
}

const RELIABILITIES = [0, 0.5, 0.7, 0.8, 0.9, 0.95];

const stakeField = () =>
  html`<label
      >Each player’s stake, in GTH
      <input
        name="stake"
        type="number"
        min="0"
        step="any"
        inputmode="decimal"
        required
        defaultValue="1"
    /></label>
    <p class="quiet">
      The pot is seven stakes. Yours is taken now, and comes back if the game never starts.
      ${
        player && !player.guest
          ? `You have ${coins(String(player.vested))} to stake.`
          : html`It needs <a href="/account?invited">an account with a password</a>.`
      }
    </p>`;

/** @returns {Page} */
export function newTablePage() {
  const opening = new Errand();
  const playFields = termsFields();
  let staked = false;
  const open = new URLSearchParams(location.search).has("open");
  const toggleStake = () => {
    staked = !staked;
    redraw();
  };
  const view = () =>
    frame(
      "Make a table",
      html`<form class="slab" onSubmit=${opening.submit((it) => openTable(termsOf(it)))}>
        <label
          >Who plays
          <select name="people" disabled=${staked} key=${staked}>
            ${(staked ? [7] : open ? [7, 6, 5, 4, 3, 2] : [2, 3, 4, 5, 6, 7, 1]).map(
              (it) =>
                html`<option value=${it}>
                  ${counted(it, "person", "people")}${it < 7 && ` and ${counted(7 - it, "bot")}`}
                </option>`,
            )}
          </select></label
        >
        <fieldset>
          <legend>Who may sit</legend>
          <label class="choice"
            ><input type="radio" name="door" value="invited" defaultChecked=${!open} /> Only those
            who get its link</label
          >
          <label class="choice"
            ><input type="radio" name="door" value="open" defaultChecked=${open} /> Anyone: it is
            listed in the lobby</label
          >
        </fieldset>
        <label
          >Least reliability: the share of turns with a sheet. Newcomers pass
          <select name="min_reliability">
            ${RELIABILITIES.map((it) => html`<option value=${it}>${it ? percent(it) : "any"}</option>`)}
          </select></label
        >
        <label class="choice"
          ><input type="checkbox" checked=${staked} onChange=${toggleStake} /> Play for coins</label
        >
        ${staked && stakeField()} ${playFields(staked ? "a substitute" : "a bot")}
        ${opening.trouble}
        <button class="primary">Make the table</button>
      </form>`,
    );
  return { title: () => "Make a table · Gothi", view };
}
