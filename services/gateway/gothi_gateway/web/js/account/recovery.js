// Getting back in without the password: by a link, or by the code that was written down.
import { send } from "../api.js";
import { html } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { notify } from "../notices.js";
import { go } from "../router.js";
import { refreshPlayer } from "../session.js";
import { newPassword } from "./parts.js";

const ENDS = "This signs out every device, and ends all your API tokens.";

/** @returns {Page} */
export function recoveryPage() {
  const [mailing, recovering] = [new Errand(), new Errand()];
  const link = location.hash.slice(1);
  let mailed = false;

  const mail = mailing.submit(async (fields) => {
    mailed = false;
    await send("POST", "/recovery/mail", fields);
    mailed = true;
  });
  const recover = recovering.submit(async (fields) => {
    await send("POST", "/recovery", { code: link, ...fields });
    await refreshPlayer();
    go("/account", { replace: true });
    notify("Your new password is set.");
  });
  const name = () =>
    html`<label>Name <input name="name" required autocomplete="username" /></label>`;

  const byLink = () =>
    html`<form class="slab" aria-label="Set a new password" onSubmit=${recover}>
        <h2>Set a new password</h2>
        <p class="quiet">${ENDS}</p>
        ${newPassword()}${recovering.trouble}
        <button class="primary">Set password</button>
      </form>
      <p><a href="/account/recovery">Ask for another link, or use your recovery code</a></p>`;

  const ways = () =>
    html`<div class="slabs">
        <form class="slab" aria-label="By mail" onSubmit=${mail}>
          <h2>By mail</h2>
          <p class="quiet">If you gave us an address and confirmed it.</p>
          ${name()}${mailing.trouble}
          <button>Mail me a link</button>
          ${
            mailed &&
            html`<p class="hint" role="status">
              If that account has a confirmed address, a link is on its way.
            </p>`
          }
        </form>
        <form class="slab" aria-label="By recovery code" onSubmit=${recover}>
          <h2>By recovery code</h2>
          <p class="quiet">${ENDS}</p>
          ${name()}
          <label>Code <input name="code" required autocomplete="off" /></label>
          ${newPassword()}${recovering.trouble}
          <button class="primary">Set password</button>
        </form>
      </div>
      <p class="quiet">With neither, ask whoever runs this server. He can make you a link.</p>`;

  return {
    title: () => "Recover your account · Gothi",
    view: () => frame("Recover your account", link ? byLink() : ways()),
  };
}
