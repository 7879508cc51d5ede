"""Every metric. None names a game or a player. docs/operating.md says what each is for."""

from collections.abc import Callable
from functools import cache
from typing import Any

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
_BY_STREAM = ("handler", "stream")

REQUESTS = Counter("gothi_requests", "Commands and queries answered.", ["request", "code"])
HTTP_REQUESTS = Counter("gothi_http_requests", "HTTP requests answered.", ["route", "status"])
REFUSALS = Counter("gothi_refusals", "HTTP requests refused.", ["code"])
FOLDED = Counter("gothi_events_folded", "Events folded into a read model.", ["handler"])
PARKED = Counter("gothi_parked", "Games that a failing handler set aside.", ["handler"])
DELIVERIES = Counter("gothi_deliveries", "Tries to send a mail or a push.", ["channel", "result"])
OWNER_RESTARTS = Counter(
    "gothi_owner_restarts", "Times that a handler had to start again on a stream.", ["handler"]
)

HTTP_SECONDS = Histogram(
    "gothi_http_seconds", "From a request to the start of its answer.", ["route"], buckets=_SECONDS
)
APPEND_SECONDS = Histogram("gothi_append_seconds", "Storing events in the log.", buckets=_SECONDS)
LATENESS = Histogram(
    "gothi_deadline_lateness_seconds", "From a deadline to its tick in the log.", buckets=_SECONDS
)

LAG_EVENTS = Gauge("gothi_lag_events", "Events that a handler has yet to read.", _BY_STREAM)
LAG_SECONDS = Gauge("gothi_lag_seconds", "How long the oldest of them has waited.", _BY_STREAM)
PARKED_GAMES = Gauge("gothi_parked_games", "Games that are set aside now.", ["handler"])
IN_MEMORY = Gauge("gothi_games_in_memory", "Games or tables that a handler holds.", ["handler"])
OPEN_FEEDS = Gauge("gothi_open_feeds", "Streams of events that this gateway is sending.")
BUS_CONNECTED = Gauge("gothi_bus_connected", "1 while this process is connected to NATS.")
COPIES_MISSING = Gauge("gothi_log_copies_missing", "Copies of the log that are down or behind.")
PLAYABLE = Gauge("gothi_playable", "1 if all that a shard's players need answers.", ["stream"])

BRIDGE_FAILING = Gauge("gothi_bridge_failing", "1 while a step of the bridge fails.", ["step"])
CHAIN_FREEZABLE = Gauge(
    "gothi_chain_freezable_seconds", "Until anyone could freeze the chain.", ["chain"]
)
CHAIN_FROZEN = Gauge("gothi_chain_frozen", "1 once the chain is frozen.", ["chain"])
CHAIN_GAS = Gauge("gothi_chain_gas_ether", "What the operator has left for gas.", ["chain"])

series: Callable[..., Any] = cache(lambda metric, *labels: metric.labels(*labels))
"""`metric.labels`, at a tenth of the cost."""
