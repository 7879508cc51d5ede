// A player's penalties, as he and the moderators read them.
import { html } from "../dom.js";
import { frame } from "../hall/frame.js";
import { Listing, forPlayers } from "../hall/parts.js";
import { dated, title } from "../words.js";

/** @param {Schema<"Penalty">} penalty */
export const penaltyWords = ({ kind, until }) =>
  until ? `${title(kind)} until ${dated(until)}` : title(kind);

/**
 * @param {Schema<"Penalty">[]} penalties
 * @param {(penalty: Schema<"Penalty">) => View} [control]
 */
export const penaltyList = (penalties, control) =>
  html`<ul class="listing penalties" aria-label="Penalties">
    ${penalties.map(
      (it) =>
        html`<li key=${it.id}>
          <div>
            <strong>${penaltyWords(it)}</strong>
            <p>
              ${it.case ? html`By <a href="/cases/${it.case}">a verdict</a>.` : html`<bdi>${it.reason}</bdi>`}
            </p>
            <small
              >${dated(it.imposed_at)}${it.lifted_at && `; lifted ${dated(it.lifted_at)}`}</small
            >
          </div>
          ${control?.(it)}
        </li>`,
    )}
  </ul>`;

/** @returns {Page} */
export function penaltiesPage() {
  /** @type {Listing<Schema<"Penalty">>} */
  const penalties = new Listing("/players/me/penalties");
  const view = () =>
    frame(
      "Your penalties",
      forPlayers(() => penalties.show(penaltyList, "You have none.")),
    );
  return { title: () => "Your penalties · Gothi", view };
}
