"""Routes for what is the same in every game."""

from fastapi import APIRouter

from gothi_events import api
from gothi_rules.skald import SKALD_TABLE, SkaldEntry

router = APIRouter(prefix="/rules", tags=["rules"])


@router.get("/skald-orders")
async def list_skald_orders() -> api.Page[SkaldEntry]:
    """Every Skald order, with its tree, the rank that it needs, and a line on what it does."""
    return api.Page[SkaldEntry](items=SKALD_TABLE, next=None)
