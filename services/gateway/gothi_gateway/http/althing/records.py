"""Routes of records."""

from fastapi import APIRouter

router = APIRouter(tags=["records"])
