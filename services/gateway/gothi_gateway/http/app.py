"""The ASGI application, and the server that runs it."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from copy import copy
from functools import cache
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from starlette.datastructures import State
from starlette.types import ASGIApp

from gothi_events.api import Problem
from gothi_events.settings import Settings
from gothi_events.subjects import FRONT_DOOR
from gothi_gateway.http import probes, problems
from gothi_gateway.http.caller import Backend
from gothi_gateway.http.door import Door
from gothi_gateway.http.server import Protocol, Server
from gothi_gateway.http.web import serve_web_client
from gothi_runtime.bus import Bus


@cache
def _routed(with_api: bool) -> FastAPI:
    app = FastAPI(
        title="Gothi",
        version=version("gothi"),
        openapi_url=None,
        redirect_slashes=False,
        responses={"4XX": {}},  # in place of its own idea of a 422
        generate_unique_id_function=lambda route: route.name,
    )
    problems.answer_errors_with_problems(app)
    if with_api:
        from gothi_gateway.http import accounts, export, feeds, play, players, records, rules
        from gothi_gateway.http.althing import PARTS
        from gothi_gateway.reference.routes import serve_reference

        serve_web_client(app)  # first, so that its many files are not sought among the API's routes
        for routes in (play, feeds, players, accounts, records, export, rules, *PARTS):
            app.include_router(routes.router, prefix="/api/v1")
        serve_reference(app)
    # A model is built anew for each route that names it, and one mention puts it in the document.
    app.include_router(probes.router, responses={"4XX": {"model": Problem}})
    return app


def make_app(backend: Backend, is_ready: Callable[[], bool], *, with_api: bool) -> FastAPI:
    """Routes are dear to build and hold no state, so the gateways of one process share them."""
    app = copy(_routed(with_api))
    app.state = State({"backend": backend, "is_ready": is_ready})
    app.user_middleware = [*app.user_middleware]
    app.add_middleware(Door, max_body_bytes=backend.settings.max_body_bytes)
    return app


@asynccontextmanager
async def serving(
    bus: Bus,
    settings: Settings,
    sock: socket.socket,
    is_ready: Callable[[], bool],
    *,
    with_api: bool,
) -> AsyncIterator[None]:
    """Answer HTTP on a bound socket: the API and the probes, or only the probes."""
    backend = Backend(bus, settings)
    app: ASGIApp = make_app(backend, is_ready, with_api=with_api)
    if with_api:
        from gothi_gateway.http.express import Express

        app = Express(app, backend)
        if settings.cors_origins:
            from gothi_gateway.http.cors import CrossOrigin

            app = CrossOrigin(app, settings.cors_origins)
    server = Server(
        uvicorn.Config(
            app,
            http=Protocol,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="critical",  # its errors quote requests; the door logs ours without them
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
    )
    async with AsyncExitStack() as stack:
        if with_api:
            await stack.enter_async_context(backend.sessions.watching())
            await stack.enter_async_context(backend.feed_limit.answering())
        running = asyncio.create_task(server.serve([sock]))
        accepting = asyncio.create_task(server.accepting.wait())
        try:
            await asyncio.wait([running, accepting], return_when=asyncio.FIRST_COMPLETED)
            if not running.done():
                async with bus.present(FRONT_DOOR) if with_api else nullcontext():
                    yield
        finally:
            accepting.cancel()
            backend.closing.set()
            server.leaving.set()
            await running
