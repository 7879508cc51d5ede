"""The routes of the Althing's parts."""

from gothi_gateway.http.althing import (
    account,
    coins,
    desk,
    forums,
    juries,
    lobby,
    notifications,
    records,
    seats,
    tournaments,
)

PARTS = (account, coins, desk, forums, juries, lobby, notifications, records, seats, tournaments)
