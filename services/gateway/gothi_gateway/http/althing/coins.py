"""Routes of coins."""

from fastapi import APIRouter

router = APIRouter(tags=["coins"])
