// The account of a player who has a name.
import { html } from "../dom.js";
import { Errand, frame } from "../hall/frame.js";
import { signOut } from "../session.js";
import { coins } from "../words.js";
import { accountDetails, accountTabs } from "./parts.js";

/** @returns {(me: Api.Player) => View} */
export function overview() {
  const [leaving, details] = [new Errand(), accountDetails()];
  return (me) => {
    const places = [
      [`/players/${me.id}`, "Profile", "Your rating, games and trophies, as everyone sees them"],
      ["/wallet", "Wallet", `${coins(me.balance)}, of which ${me.vested} is vested`],
      ["/notifications", "Notifications", "What you are told of, and your mail address"],
      ["/desk/penalties", "Penalties", "Any warnings, suspensions and bans, with their reasons"],
    ];
    return frame(
      html`<bdi>${me.name}</bdi>`,
      html`${accountTabs(me)}
        <p>
          <span class="badge">${me.verified ? "verified" : "not verified"}</span>
          ${me.moderator && html` <span class="badge">moderator</span>`}
        </p>
        ${
          details.value?.has_recovery_code === false &&
          html`<p class="hint">
            <a href="/account/password">Make a recovery code</a>, in case you forget your password.
          </p>`
        }
        <ul class="listing">
          ${places.map(
            ([href, name, note]) =>
              html`<li>
                <a href=${href}>${name}<small>${note}</small></a>
              </li>`,
          )}
        </ul>
        ${leaving.trouble}
        <p><button onClick=${() => leaving.run(signOut)}>Sign out</button></p>`,
    );
  };
}
