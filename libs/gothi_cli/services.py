"""The services by name, and their packages."""

SERVICES = {
    "althing": "gothi_althing",
    "bots": "gothi_bots_service",
    "clock": "gothi_clock",
    "comms": "gothi_comms",
    "forums": "gothi_forums",
    "gateway": "gothi_gateway",
    "juries": "gothi_juries",
    "ledger": "gothi_ledger",
    "notifications": "gothi_notifications",
    "orders": "gothi_orders",
    "reconciler": "gothi_reconciler",
    "records": "gothi_records",
    "reporter": "gothi_reporter",
    "skald-intel": "gothi_skald_intel",
    "tournaments": "gothi_tournaments",
}
"""Those that every server runs."""

BRIDGE = "bridge"
PACKAGES = SERVICES | {BRIDGE: "gothi_bridge"}
"""With the one that only a server with a chain runs."""

FOLLOWS = {
    BRIDGE: ("ledger",),
    "althing": ("althing", "game", "ledger"),
    "forums": ("althing",),
    "juries": ("althing",),
    "ledger": ("althing", "game", "ledger"),
    "notifications": ("althing", "game", "ledger"),
    "records": ("althing", "game"),
    "tournaments": ("althing",),
}
"""The families of streams that a service has to own. The others follow the games alone."""
