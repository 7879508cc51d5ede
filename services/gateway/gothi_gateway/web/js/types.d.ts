// The API's types, generated from its OpenAPI document by `make documents`, and the client's own.
import type { components } from "gothi-api";
import type { ComponentChildren } from "preact";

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
    type OpenGame = Schemas["OpenGame"];
    type Options = Schemas["Options"];
    type Pair = [string, string];
    type Player = Schemas["Player"];
    type Pledge = Sheet["pledges"][string];
    type Report = Schemas["Report"];
    type Sheet = Schemas["Sheet"];
    type SkaldEntry = Schemas["SkaldEntry"];
    type SkaldOption = Schemas["SkaldOption"];
    type SkaldOrder = NonNullable<Sheet["skald"]>;
    type Suborder = Schemas["Suborder"];
    type Table = Schemas["Table"];
    type Visitor = Schemas["Visitor"];
    type You = Schemas["You"];

    /** What the replay reads of a `gothi.turn.reconciled` event. */
    type Outcome = Pick<Report, "turn" | "battles" | "kinsmen" | "gifts"> & {
      sheets: Record<string, Sheet>;
      skalds: Record<string, boolean>;
      position: {
        longhouses: Longhouses;
        comms: { between: Pair }[];
        pledges: Record<string, Record<string, Pledge>>;
        puppets: Record<string, string>;
      };
    };
  }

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
