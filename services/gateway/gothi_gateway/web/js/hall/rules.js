// The rules, as much as a player needs. docs/rules.md has every corner.
import { boardView } from "../board/board.js";
import { Ring } from "../board/ring.js";
import { opening } from "../board/scenes.js";
import { chips, html, redraw } from "../dom.js";
import { skaldTable } from "../later.js";
import { setGuide } from "../table/guide.js";
import { counted, title } from "../words.js";
import { frame } from "./frame.js";
import { playButton } from "./front.js";

const NAMES = ["Aud", "Egil", "Gudrid", "Gunnar", "Hallgerd", "Njal", "Thord"];

/**
 * Aud assaults Gunnar.
 * @type {Record<string, {helpers: string[], result: string, moral: string}>}
 */
const EXAMPLES = {
  Alone: {
    helpers: [],
    result: "held",
    moral: "Aud assaults Gunnar. One against one gains nothing.",
  },
  "With a friend": {
    helpers: ["Njal"],
    result: "compromised",
    moral: "Njal supports Aud. Two against one breach the wall, and next time that will be enough.",
  },
  "With two": {
    helpers: ["Njal", "Egil"],
    result: "captured",
    moral:
      "Three against one. Aud, who led, takes the Longhouse and its company. The helpers get thanks.",
  },
};

/** @param {string} example @returns {Scene} */
function sceneOf(example) {
  const { helpers, result } = EXAMPLES[example];
  const captor = result === "captured" ? "Aud" : null;
  const battle = {
    holder: "Gunnar",
    attack: helpers.length + 1,
    defense: 1,
    result,
    captor,
    parties: [],
    defenders: [],
  };
  return {
    before: opening(NAMES),
    longhouses: {
      ...opening(NAMES),
      Gunnar: { owner: captor ?? "Gunnar", compromised: result === "compromised" },
    },
    battles: { Gunnar: battle },
    marches: NAMES.map((name) => {
      const kind = name === "Aud" ? "assault" : helpers.includes(name) ? "support" : "defend";
      return {
        company: name,
        gothi: name,
        from: name,
        to: kind === "defend" ? name : "Gunnar",
        kind,
      };
    }),
  };
}

/** @returns {Page} */
export function rulesPage() {
  let example = "With a friend";
  /** @param {string} it */
  const choose = (it) => {
    example = it;
    redraw();
  };
  const view = () =>
    frame(
      "How to play",
      html` <p class="lede">
          You are one of seven Gothi, chieftains in saga Iceland. You have a Longhouse, a company of
          Kinsmen and a Skald. Lose your last Longhouse and you are out. Survive, and share the pot.
        </p>
        <h2>A turn</h2>
        <dl>
          <dt>Open Comms</dt>
          <dd>Talk in private and give secret orders. You can change them until the deadline.</dd>
          <dt>Order Entry</dt>
          <dd>Talk stops, and there is a last moment for orders. Some tables skip it.</dd>
          <dt>Reconciliation</dt>
          <dd>Everyone’s orders are carried out at once.</dd>
          <dt>Solitary Analysis</dt>
          <dd>You read <i>The Saga Times</i>, which tells everyone what everyone did.</dd>
        </dl>
        <h2>Companies</h2>
        <p>
          Each Longhouse has one company, and whoever holds the Longhouse commands it. Both keep the
          name of their first Gothi.
        </p>
        <dl>
          <dt>Defend</dt>
          <dd>Guard a Longhouse of yours. A company with no order guards its own.</dd>
          <dt>Assault</dt>
          <dd>Attack another Longhouse, and leave your own empty.</dd>
          <dt>Support</dt>
          <dd>
            Join another company’s assault or defense. If that company does something else, yours is
            wasted.
          </dd>
        </dl>
        <h2>Battles</h2>
        <p>
          Count the companies. If the attackers lead by one, the Longhouse is breached. If they lead
          by two, or by one where it is already breached, it falls to the leader of the strongest
          party, with its wall mended. If the strongest parties tie, it is left vacant and breached.
        </p>
        <figure class="example">
          ${chips("Examples", Object.keys(EXAMPLES), choose, { chosen: [example] })}
          ${boardView(new Ring(NAMES, null), sceneOf(example), { key: example })}
          <figcaption>${EXAMPLES[example].moral}</figcaption>
        </figure>
        <h2>Comms, pledges and gifts</h2>
        <p>
          A Comm is a private chat between two Gothi. You start with none, and your Skald’s Contact
          opens one. Comms can be spied on, silenced and printed in the paper.
        </p>
        <p>
          To each partner you hold a pledge: Contact, Allies or Defense Pact. The lower of your two
          pledges is your relationship. It forces nothing, but Bind, Tap and Berserker go by it.
        </p>
        <p>With two Longhouses or more, you can give one away.</p>
        <h2>The Skald</h2>
        <p>
          Your Skald takes one order a turn. Success earns points in the order’s tree, and three
          points bring a rank that opens more orders. The paper names your Skald’s order, but not
          its target.
        </p>
        ${skaldTable.show((entries) =>
          [...new Set(entries.map((it) => it.tree))].map(
            (tree) =>
              html`<h3>${title(tree)}</h3>
                <dl>
                  ${entries
                    .filter((it) => it.tree === tree)
                    .map(
                      (it) =>
                        html`<dt>
                            ${title(it.order)}
                            <small
                              >${
                                it.rank
                                  ? title(it.rank)
                                  : it.points
                                    ? counted(it.points, "point")
                                    : ""
                              }</small
                            >
                          </dt>
                          <dd>${it.summary}</dd>`,
                    )}
                </dl>`,
          ),
        )}
        <h2>The end</h2>
        <dl>
          <dt>Peace</dt>
          <dd>
            All the living order Sue For Peace with the same split of the 7 coins, and every company
            Defends.
          </dd>
          <dt>Domination</dt>
          <dd>The last Gothi living takes all.</dd>
          <dt>Winter</dt>
          <dd>After turn 60 the pot is shared by Longhouses held.</dd>
          <dt>Void</dt>
          <dd>Nobody lives, or nobody gives orders for three turns. Nobody is paid.</dd>
        </dl>
        <p>Then every Mask comes off, and the seven can read all that was said.</p>
        <div class="row" onClick=${() => setGuide(true)}>
          ${playButton("Play a guided game", "primary")}
        </div>
        <p>Or try any order on any position in <a href="/sandbox">the sandbox</a>.</p>`,
    );
  return { title: () => "How to play · Gothi", view };
}
