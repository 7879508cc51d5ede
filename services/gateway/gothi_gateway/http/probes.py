"""Health, readiness and metrics: for operators, and outside the API."""

from ipaddress import ip_address

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from gothi_events.rpc import Refused
from gothi_gateway.http.caller import Shared, address_of
from gothi_runtime.errors import unavailable

router = APIRouter(tags=["operations"])


class Health(BaseModel):
    status: str


@router.get("/healthz")
async def get_health() -> Health:
    """The process is alive."""
    return Health(status="ok")


@router.get("/readyz")
async def get_readiness(request: Request) -> Health:
    """It is on the bus, and its services have caught up with the log."""
    if not request.app.state.is_ready():
        raise unavailable("This process is not connected, or is catching up")
    return Health(status="ok")


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def get_metrics(request: Request, backend: Shared) -> Response:
    """Prometheus metrics. They count chat, which a player must order a Recon to learn."""
    try:
        address = ip_address(address_of(request))
    except ValueError:
        address = None
    proxied = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    if proxied or not any(address and address in it for it in backend.settings.metrics_networks):
        raise Refused(403, "not_an_operator", "Metrics are served to GOTHI_METRICS_NETWORKS only.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
