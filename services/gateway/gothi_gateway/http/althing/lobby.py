"""Routes of lobby."""

from fastapi import APIRouter

router = APIRouter(tags=["lobby"])
