// Bringing a case: whom, of what, and by which lines.
import { command, getAll } from "../api.js";
import { spending } from "../coins/spending.js";
import { html, redraw } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { forPlayers } from "../hall/parts.js";
import { Later, getGame, laterEach } from "../later.js";
import { go } from "../router.js";
import { coins, counted } from "../words.js";
import { byComm, choices, lineView, proseField } from "./parts.js";
import { CHARGES, terms } from "./words.js";

/** @returns {Page} */
export function bringPage() {
  const asked = new URLSearchParams(location.search);
  const id = asked.get("game");
  const game = new Later(() => getGame(id ?? ""));
  const bringing = new Errand();
  let gothi = asked.get("gothi") ?? "";
  /** @type {Set<Api.Message>} */
  const cited = new Set();

  /** All that he can read of a Gothi's Comms. */
  const linesOf = laterEach(async (/** @type {string} */ name) => {
    const others = Object.keys(game.value?.longhouses ?? {}).filter((it) => it !== name);
    const path = `/games/${game.value?.id}/messages?between=`;
    const comms = others.map((it) => getAll(path + encodeURIComponent(`${name},${it}`)));
    return /** @type {Api.Message[]} */ ((await Promise.all(comms)).flat());
  });

  /** @param {Record<string, string>} fields */
  async function bring({ charge, statement }) {
    const lines = [...cited].map(({ sender, recipient, sent_at }) => ({
      sender,
      recipient,
      sent_at,
    }));
    const body = { game: id, gothi, charge, statement, lines };
    const brought = await spending("your bond", terms.value?.bond, () =>
      command("POST", "/cases", body),
    );
    go(`/cases/${brought.id}`, { replace: true });
  }

  /** @param {Api.Message[]} lines @param {number} most */
  function picker(lines, most) {
    if (!lines.length) return html`<p class="quiet">You can read no line of ${gothi}’s.</p>`;
    /** @param {Api.Message} line */
    const pick = (line) =>
      html`<li>
        <label class="choice">
          <input
            type="checkbox"
            checked=${cited.has(line)}
            disabled=${cited.size >= most && !cited.has(line)}
            onChange=${() => (cited.delete(line) || cited.add(line), redraw())}
          />
          ${lineView(line)}
        </label>
      </li>`;
    return html`<p class="quiet" role="status">
        ${counted(cited.size, "line")} picked, of ${most} at most. The jury also reads the lines
        around each.
      </p>
      ${byComm(lines).map(
        ([ends, talk], at) =>
          html`<details key=${gothi + ends} open=${at === 0}>
            <summary>${ends}: ${counted(talk.length, "line")}</summary>
            <ol class="evidence picking">
              ${talk.map(pick)}
            </ol>
          </details>`,
      )}`;
  }

  /** @param {Api.Game} view @param {Schema<"CourtTerms">} terms */
  function form(view, terms) {
    if (!view.you && !view.ending) return html`<p>Only a player of a game can bring a case.</p>`;
    const names = Object.keys(view.longhouses).filter((it) => it !== view.you?.gothi);
    /** @param {Typed} event */
    const choose = (event) => {
      gothi = event.currentTarget.value;
      cited.clear();
      redraw();
    };
    return html`<p>
        A jury hears it after <a href="/games/${view.id}">the game</a>.
        ${!view.ending && "Until then nobody else is told, and you can withdraw it."}
      </p>
      <form class="slab" onSubmit=${bringing.submit(bring)}>
        <label
          >Whom you accuse
          <select required value=${gothi} onChange=${choose}>
            <option value="">Choose a Gothi</option>
            ${names.map((it) => html`<option>${it}</option>`)}
          </select></label
        >
        ${choices("The charge", "charge", CHARGES)}
        ${
          names.includes(gothi) &&
          html`<fieldset>
            <legend>The lines that show it</legend>
            ${linesOf(gothi).show((it) => picker(it, terms.max_cited_lines))}
          </fieldset>`
        }
        ${proseField("What happened", "statement", terms)}
        <p class="quiet">
          The accused reads this too. Use saga names only. If you have ${coins(terms.bond)}, it is
          held as a bond, and comes back unless the verdict is not guilty.
        </p>
        ${bringing.trouble}
        <button class="primary">Bring the case</button>
      </form>`;
  }

  /** @param {Api.Player} me */
  const body = (me) => {
    if (!id) return html`<p>Open one of <a href="/games">your games</a>, and press Report.</p>`;
    if (me.guest) return html`<p>To bring a case, first <a href="/account">take a name</a>.</p>`;
    return game.show((view) => terms.show((it) => form(view, it)));
  };
  return {
    title: () => "Bring a case · Gothi",
    view: () => frame("Bring a case", forPlayers(body)),
  };
}
