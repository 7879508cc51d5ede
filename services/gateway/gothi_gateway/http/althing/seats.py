"""Routes of seats."""

from fastapi import APIRouter

router = APIRouter(tags=["seats"])
