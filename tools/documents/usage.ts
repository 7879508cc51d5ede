// What an author can do with the types, for `tsc` to check. It starts with the docs' example.
import type { FeedItem, SheetInput } from "../../services/gateway/gothi_gateway/reference/files/gothi";

export const sheet: SheetInput = { skald: { order: "recon", gothi: "Njal" } };

export function worded(item: FeedItem): string | null {
  switch (item.type) {
    case "message.delivered":
      return `${item.data.sender}: ${item.data.text}`;
    case "game.ended":
      return `It ended in ${item.data.ending.kind}.`;
    default:
      return null;
  }
}

import type { LogEvent } from "../../services/gateway/gothi_gateway/reference/files/gothi-events";

export const seedOf = (event: LogEvent) =>
  event.type === "gothi.game.started.v1" ? event.data.seed : event.subject;

type Has<Union, Word> = Word extends Union ? true : false;
export const itemsAreOpen: Has<FeedItem["type"], "(newer)"> = true;
export const eventsAreOpen: Has<LogEvent["type"], "(newer)"> = true;

// @ts-expect-error: a Recon needs its Gothi
export const blind: SheetInput = { skald: { order: "recon" } };

// @ts-expect-error: this item has no text
export const textOf = (item: FeedItem) => item.type === "game.ended" && item.data.text;
