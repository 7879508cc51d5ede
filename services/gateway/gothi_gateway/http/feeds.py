"""A viewer's feed: by the page, or live as server-sent events."""

import re
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Query, Request, Response
from pydantic import Field, create_model

from gothi_events.feed import FEED_TYPES, FeedPage
from gothi_events.requests import ReadFeed
from gothi_events.rpc import Refused
from gothi_gateway.http.caller import GameId, Who
from gothi_gateway.http.pages import prefers
from gothi_gateway.http.streams import SSE, EventStream, stored_slice

router = APIRouter(prefix="/games/{id}", tags=["game"])


def _documented_page() -> Any:
    """`FeedPage` for OpenAPI, with the data of each type of item spelled out."""
    literal: Any = Literal
    items = [
        create_model(f"{news.__name__}Item", cursor=str, type=literal[name], data=news)
        for name, news in FEED_TYPES.items()
    ]
    item: Any = Annotated[reduce(or_, items), Field(discriminator="type")]
    return create_model("FeedPage", __doc__=FeedPage.__doc__, items=list[item], next=str)


@router.get(
    "/events",
    response_model=_documented_page(),
    responses={200: {"content": {SSE: {"schema": {"type": "string"}}}}},
)
async def get_events(
    caller: Who,
    game: GameId,
    request: Request,
    after: Annotated[str | None, Query(description="The last cursor that you have.")] = None,
    last_event_id: Annotated[
        str | None, Header(alias="Last-Event-ID", description="The same. It goes before `after`.")
    ] = None,
) -> Response:
    """Your feed from a cursor, or from its start: a page, or with `Accept` a stream of events."""
    cursor = last_event_id or after or "0"
    if not re.fullmatch("[0-9]{1,9}", cursor):
        raise Refused(422, "bad_cursor", "That is not a cursor of this feed.")
    query = ReadFeed(**caller.query(game), after=int(cursor))
    first = await stored_slice(caller.backend, query)
    if not prefers(request, SSE):
        return Response(first.page.model_dump_json(), media_type="application/json")
    return EventStream(caller, query, first.audience)
