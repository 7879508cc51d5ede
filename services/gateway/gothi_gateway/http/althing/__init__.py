"""The routes of the Althing's parts."""

from gothi_gateway.http.althing import (
    account,
    chain,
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

PARTS = (
    account,
    chain,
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
