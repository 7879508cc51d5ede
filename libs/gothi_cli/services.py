"""The services by name, and their packages."""

SERVICES = {
    "althing": "gothi_althing",
    "bots": "gothi_bots_service",
    "clock": "gothi_clock",
    "comms": "gothi_comms",
    "gateway": "gothi_gateway",
    "ledger": "gothi_ledger",
    "orders": "gothi_orders",
    "reconciler": "gothi_reconciler",
    "reporter": "gothi_reporter",
    "skald-intel": "gothi_skald_intel",
}
