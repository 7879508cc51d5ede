"""Routes of juries."""

from fastapi import APIRouter

router = APIRouter(tags=["juries"])
