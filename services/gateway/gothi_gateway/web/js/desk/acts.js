// The record of all that moderators have done.
import { html } from "../dom.js";
import { Listing } from "../hall/parts.js";
import { dated, title } from "../words.js";
import { deskFrame, filed } from "./frame.js";
import { penaltyWords } from "./penalties.js";

/** @param {Schema<"ModeratorAct">} act */
function deed({ type, player, about, penalty }) {
  const words = type.split(".").slice(1, -1);
  const section = { case: "cases", tournament: "tournaments" }[words[0]] ?? "forums/threads";
  return html`${title(words.join(" "))}:
  ${" "}${player ? filed(player) : html`<a href="/${section}/${about}">see it</a>`}
  ${penalty && html`<small>${penaltyWords(penalty)}. <bdi>${penalty.reason}</bdi></small>`}`;
}

/** @returns {Page} */
export function actsPage() {
  /** @type {Listing<Schema<"ModeratorAct">>} */
  const acts = new Listing("/desk/acts");
  /** @param {Schema<"ModeratorAct">[]} all */
  const table = (all) =>
    html`<table class="roll">
      <thead>
        <tr>
          <th>Who, and when</th>
          <th>What</th>
        </tr>
      </thead>
      <tbody>
        ${all.map(
          (it) =>
            html`<tr key=${it.id}>
              <td>
                ${it.moderator ? filed(it.moderator) : "The operator"}<small>${dated(it.at)}</small>
              </td>
              <td>${deed(it)}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  return {
    title: () => "The moderators’ record · Gothi",
    view: () => deskFrame("The moderators’ record", () => acts.show(table, "Nothing yet.")),
  };
}
