// To the identity issuer, and back.
import { isPassing, send } from "../api.js";
import { html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { refreshPlayer } from "../session.js";
import { accountDetails, ownPage } from "./parts.js";

const PATH = "/players/me/verification";

export function verificationPage() {
  const [details, errand] = [accountDetails(), new Errand()];
  const back = new URLSearchParams(location.search);
  let unfinished = back.has("code");
  history.replaceState(null, "", location.pathname); // the code is for no history or bookmark

  async function finish() {
    try {
      await send("PUT", PATH, { state: back.get("state") ?? "", code: back.get("code") });
    } catch (error) {
      unfinished = isPassing(error);
      throw error;
    }
    await refreshPlayer();
  }
  const begin = async () => location.assign((await send("POST", PATH)).url);

  if (unfinished) errand.run(finish);
  else if (back.has("error")) {
    // Anyone can write this address, so the page repeats none of it.
    errand.error =
      back.get("error") === "access_denied"
        ? "You turned back at the issuer, or it turned you away. Nothing has changed."
        : "The issuer would not take our request. Try later, or tell the operator.";
  }

  /** @param {Schema<"AccountDetails">} details */
  const offer = ({ issuer }) =>
    issuer
      ? html`<section class="slab" aria-label="Verify">
          <p>
            Sign in at <strong>${issuer}</strong>, and it will vouch for you. We keep one scrambled
            mark of who you are there, and no name or address.
          </p>
          <p class="hint">
            You can verify one account, once. The mark stays even if that account is banned or
            deleted.
          </p>
          ${errand.trouble}
          <button class="primary" onClick=${() => errand.run(unfinished ? finish : begin)}>
            ${unfinished ? "Try again" : `Verify at ${issuer}`}
          </button>
        </section>`
      : html`<p class="hint">
          This server has no identity issuer. Ask a moderator who knows you to verify you.
        </p>`;

  return ownPage("Verification", (me) => {
    if (me.verified) return html`<p class="lede" role="status">You are verified.</p>`;
    if (unfinished && errand.busy)
      return html`<p class="quiet" role="status">Asking the issuer…</p>`;
    return html`<p>
        Verification shows that you are one person with one account. You need it to sit on a jury
        and, where a server asks for it, to play the games that mint coins.
      </p>
      ${details.show(offer)}`;
  });
}
