"""Routes of forums."""

from fastapi import APIRouter

router = APIRouter(tags=["forums"])
