// API tokens and bot accounts.
import { getAll, send } from "../api.js";
import { focusOn, html, redraw } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { named } from "../hall/parts.js";
import { Later } from "../later.js";
import { notify } from "../notices.js";
import { dated } from "../words.js";
import { ownPage, shownOnce } from "./parts.js";

/** @typedef {{tokens: Schema<"ApiToken">[], bots: Schema<"BotAccount">[]}} Programs */

/** A player has few, and the form needs every bot. @returns {Promise<Programs>} */
async function load() {
  const [tokens, bots] = await Promise.all(
    ["tokens", "bots"].map((it) => getAll(`/players/me/${it}`)),
  );
  return { tokens, bots };
}

export function tokensPage() {
  const programs = new Later(load);
  const [forTokens, forBots] = [new Errand(), new Errand()];
  /** @type {{label: string, token: string} | null} */
  let fresh = null;
  let doomed = "";
  let done = 0; // as the forms' key, it empties them

  const reload = async () => Object.assign(programs.value ?? {}, await load());

  /** @param {string} label @param {string} token */
  async function show(label, token) {
    [fresh, done] = [{ label, token }, done + 1];
    focusOn("shown-once");
    await reload();
  }

  const makeToken = forTokens.submit(async ({ name, bot }) => {
    const made = await send("POST", "/players/me/tokens", { name, bot: bot || null });
    await show(`The token “${made.name}”`, made.token);
  });
  const makeBot = forBots.submit(async (fields) => {
    const made = await send("POST", "/players/me/bots", fields);
    await show(`The token of ${made.name}`, made.token);
  });

  /**
   * A button that asks once more, since neither of these can be undone.
   * @param {Errand} errand
   * @param {string} path
   * @param {string} verb
   * @param {string} name
   */
  function ender(errand, path, verb, name) {
    const ask = (/** @type {string} */ which) => () => {
      doomed = which;
      redraw();
    };
    const end = async () => {
      await send("DELETE", path);
      fresh = null;
      await reload();
      notify(`${name} is gone.`);
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    const sure = doomed === path;
    const label = sure ? `${verb} for good` : verb;
    return html`<button
      class=${sure ? "grave" : ""}
      aria-label="${label}: ${name}"
      onClick=${sure ? () => errand.run(end) : ask(path)}
      onBlur=${ask("")}
    >
      ${label}
    </button>`;
  }

  /** @param {Programs} programs */
  const tokensView = ({ tokens, bots }) =>
    html`<h2>API tokens</h2>
      <p>
        A program sends one as <code>Authorization: Bearer TOKEN</code> to
        <a href="/docs" target="_blank">the API</a>. It can play and stake, but it cannot send your
        coins or change your account.
      </p>
      ${!tokens.length && html`<p class="quiet">You have no tokens.</p>`}
      <ul class="listing programs">
        ${tokens.map(
          (it) =>
            html`<li key=${it.id}>
              <span
                ><bdi>${it.name}</bdi
                ><small
                  >Plays as ${it.bot ? named(it.bot) : "you"} · ${dated(it.created_at)}</small
                ></span
              >
              ${ender(forTokens, `/players/me/tokens/${it.id}`, "Revoke", it.name)}
            </li>`,
        )}
      </ul>
      ${forTokens.trouble}
      <form class="slab" key=${`token-${done}`} aria-label="New token" onSubmit=${makeToken}>
        <label
          >What it is for <input name="name" required maxlength="64" autocomplete="off"
        /></label>
        ${
          bots.length > 0 &&
          html`<label
            >Plays as
            <select name="bot">
              <option value="">You</option>
              ${bots.map((it) => html`<option value=${it.id}>${it.name}</option>`)}
            </select></label
          >`
        }
        <button>Make a token</button>
      </form>`;

  /** @param {Programs} programs */
  const botsView = ({ bots }) =>
    html`<h2>Bots</h2>
      <p>
        A program that plays by itself needs an account of its own. It is labelled a bot for ever,
        and joins no game that mints coins. What bars you bars it too. Deleting it loses its coins.
      </p>
      ${!bots.length && html`<p class="quiet">You have no bots.</p>`}
      <ul class="listing programs">
        ${bots.map(
          (it) =>
            html`<li key=${it.id}>
              <span>${named({ ...it, bot: true })}<small>${dated(it.created_at)}</small></span>
              ${ender(forBots, `/players/me/bots/${it.id}`, "Delete", it.name)}
            </li>`,
        )}
      </ul>
      ${forBots.trouble}
      <form class="slab" key=${`bot-${done}`} aria-label="New bot" onSubmit=${makeBot}>
        <label>Its name <input name="name" required maxlength="64" autocomplete="off" /></label>
        <button>Make a bot</button>
      </form>`;

  return ownPage(
    "Tokens and bots",
    () =>
      html`${fresh && shownOnce(fresh.label, fresh.token)}
      ${programs.show((it) => html`${tokensView(it)}${botsView(it)}`)}`,
  );
}
