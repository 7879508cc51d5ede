// A new password, and the code that stands in for a forgotten one.
import { send } from "../api.js";
import { focusOn, html } from "../dom.js";
import { Errand } from "../hall/frame.js";
import { notify } from "../notices.js";
import {
  accountDetails,
  currentPassword,
  newPassword,
  ownPage,
  shownOnce,
  username,
} from "./parts.js";

export function passwordPage() {
  const [changing, making] = [new Errand(), new Errand()];
  let [details, code] = [accountDetails(), ""];
  let done = 0; // as the forms' key, it empties them

  const change = changing.submit(async (fields) => {
    await send("PUT", "/players/me/password", fields);
    [details, code, done] = [accountDetails(), "", done + 1];
    notify("Your password is changed, and your other devices are signed out.");
  });
  const make = making.submit(async (fields) => {
    code = (await send("POST", "/players/me/recovery-code", fields)).code;
    [details, done] = [accountDetails(), done + 1];
    focusOn("shown-once");
  });

  return ownPage(
    "Password",
    (me) =>
      html`<div class="slabs" key=${done}>
        <form class="slab" aria-label="Change your password" onSubmit=${change}>
          <h2>Change your password</h2>
          <p class="quiet">
            This signs out your other devices and ends your recovery code. Your
            <a href="/account/tokens">API tokens</a> go on, and so does your
            <a href="/notifications/settings">mail address</a>, which can set a new password. If
            someone else knew this one, check both.
          </p>
          ${username(me)}${currentPassword("old_password", "Old password")}${newPassword()}
          ${changing.trouble}
          <button class="primary">Change password</button>
        </form>
        <form class="slab" aria-label="Recovery code" onSubmit=${make}>
          <h2>Recovery code</h2>
          <p class="quiet">
            With your name, it sets a new password, once. Write it down, and keep it away from this
            device. A <a href="/notifications/settings">mail address</a> is another way back in.
          </p>
          ${
            code
              ? shownOnce("Your recovery code", code)
              : details.show(
                  (it) =>
                    html`<p>
                        ${it.has_recovery_code ? "You have one. A new one replaces it." : "You have none."}
                      </p>
                      ${username(me)}${currentPassword("password")}${making.trouble}
                      <button>Make a code</button>`,
                )
          }
        </form>
      </div>`,
  );
}
