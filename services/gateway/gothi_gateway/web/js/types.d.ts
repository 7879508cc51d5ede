// The API's types, generated from its OpenAPI document by `make documents`, and the client's own.
import type { components } from "gothi-api";
import type { ComponentChildren } from "preact";
import type { Game } from "./game/game.js";
import type { Slate } from "./game/slate.js";

type Schemas = components["schemas"];

declare global {
  type View = ComponentChildren;
  type Typed = Event & { currentTarget: HTMLInputElement };
  type Submitted = SubmitEvent & { currentTarget: HTMLFormElement };

  /** What stands at one address. */
  type Page = { title(): string; view(): View; close?(): void };

  /** Code that has the pages below one address. `words` are those between an address's slashes. */
  type Section = () => Promise<{ pageAt(words: string[]): Page }>;

  /** Any type of the API, by its name. */
  type Schema<Name extends keyof Schemas> = Schemas[Name];

  namespace Api {
    type Battle = Schemas["PublicBattle"];
    type BoardUpdated = Schemas["BoardUpdated"];
    type Comm = Schemas["CommView"];
    type Ending = Schemas["Ending"];
    type FeedItem = Schemas["FeedPage"]["items"][number];
    type FeedPage = Schemas["FeedPage"];
    type Game = Schemas["Game"];
    type Intel = Schemas["Intel"];
    type KinsmenOrder = Schemas["KinsmenReadout"]["order"];
    type Longhouses = Record<string, Schemas["Longhouse"]>;
    type Message = Schemas["Message"];
    type NewGame = Partial<Schemas["NewGame"]>;
    type LiveGame = Schemas["LiveGame"];
    type Options = Schemas["Options"];
    type Outcome = Schemas["Outcome"];
    type Pair = [string, string];
    type Player = Schemas["Player"];
    type Pledge = Sheet["pledges"][string];
    type Position = Schemas["Position"];
    type PositionOptions = Schemas["PositionOptions"];
    type Report = Schemas["Report"];
    type Sheet = Schemas["Sheet"];
    type SkaldEntry = Schemas["SkaldEntry"];
    type SkaldOption = Schemas["SkaldOption"];
    type SkaldOrder = NonNullable<Sheet["skald"]>;
    type Suborder = Schemas["Suborder"];
    type Table = Schemas["Table"];
    type Visitor = Schemas["Visitor"];
    type You = Schemas["You"];
  }

  /** What the board's card and the Skald's trees need of a game, which the sandbox has too. */
  type Seat = Pick<
    Game,
    "names" | "me" | "options" | "takesOrders" | "living" | "holdings" | "holder"
  > & {
    view: Pick<Api.Game, "id" | "kind" | "turn" | "pot" | "ruleset" | "longhouses">;
    you: Schemas["SeatView"] | null;
    draft: Slate;
    chat?: Game["chat"];
  };

  /** A line of chat. A stolen one may lack its sender or its text. */
  type Line = {
    sender?: string | null;
    text?: string | null;
    turn?: number;
    sent_at?: string | null;
    author?: string;
  };

  /** A company on the move. A masked one has neither a name nor a Gothi. */
  type March = {
    company: string | null;
    gothi: string | null;
    from: string | null;
    to: string;
    kind: "assault" | "support" | "defend";
    wasted?: boolean;
  };

  /** All that the board draws. With `before`, it is a turn being played out. */
  type Scene = {
    longhouses: Api.Longhouses;
    marches: March[];
    before?: Api.Longhouses;
    battles?: Record<string, Api.Battle>;
    badges?: Record<string, string>;
  };
}
