"""Routes of desk."""

from fastapi import APIRouter

router = APIRouter(tags=["desk"])
