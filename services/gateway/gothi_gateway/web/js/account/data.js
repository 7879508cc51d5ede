// Taking one's data away, and leaving for good.
import { request, send } from "../api.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { notify } from "../notices.js";
import { go } from "../router.js";
import { refreshPlayer } from "../session.js";
import { forgetGames } from "../storage.js";
import { coins, counted } from "../words.js";
import { currentPassword, ownPage, username } from "./parts.js";

const EXPORT_MS = 300_000;

/** Fetched first, so that a refusal is shown and not saved. */
async function download() {
  const answer = await request("/players/me/export", { signal: AbortSignal.timeout(EXPORT_MS) });
  const name = answer.headers.get("content-disposition")?.split('"')[1];
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), EXPORT_MS);
}

export function dataPage() {
  const [exporting, deleting] = [new Errand(), new Errand()];
  refreshPlayer().catch(() => {}); // the warnings are of his coins and games as they are now
  const erase = deleting.submit(async (fields) => {
    await send("POST", "/players/me/deletion", fields);
    forgetGames();
    await refreshPlayer();
    go("/");
    notify("Your account is deleted.");
  });

  /** @param {Api.Player} me */
  function warnings(me) {
    const unfinished = me.games.filter((it) => !["ended", "cancelled"].includes(it.status));
    return html`${
      Number(me.balance) > 0 &&
      html`<p class="warning">
        Your ${coins(me.balance)} will be lost. You can <a href="/wallet">send what is vested</a> to
        another player first.
      </p>`
    }
    ${
      unfinished.length > 0 &&
      !me.banned &&
      !me.suspended_until &&
      html`<p class="warning">
        Others count on you in
        <a href="/games">${counted(unfinished.length, "unfinished game")}</a>. First finish those
        that have begun, and leave those that have not.
      </p>`
    }`;
  }

  /** @param {Api.Player} me */
  const view = (me) =>
    html`<section class="slab" aria-label="Export">
        <h2>Export</h2>
        <p>
          One JSON file of all that this server keeps of you. It has no password or token in it.
        </p>
        ${exporting.trouble}
        <button aria-disabled=${exporting.busy} onClick=${() => exporting.run(download)}>
          ${exporting.busy ? "Gathering…" : "Download my data"}
        </button>
      </section>
      <form class="slab" aria-label="Delete your account" onSubmit=${erase}>
        <h2>Delete your account</h2>
        <p>
          Your name, password, tokens, mail address and posts are erased, and your bots with them.
          Anyone may then take your name.
        </p>
        <p>
          Your games and ledger entries stay, under no name. What you said in a game stays under
          your saga name.
          ${me.verified && "You will never be able to verify another account at the same issuer."}
        </p>
        ${warnings(me)} ${!me.guest && html`${username(me)}${currentPassword("password")}`}
        <label class="choice"
          ><input type="checkbox" required /> I know that this cannot be undone</label
        >
        ${deleting.trouble}
        <button class="grave">Delete my account</button>
      </form>`;

  return ownPage("Your data", view, { guests: true });
}
