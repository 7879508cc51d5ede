"""Routes of notifications."""

from fastapi import APIRouter

router = APIRouter(tags=["notifications"])
