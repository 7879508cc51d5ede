"""Who may sit down: at a table with a minimum reliability, for coins, and in a minting game."""

import asyncio
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from gothi_events.lobby.requests import GetSeatings, Seating
from gothi_events.records.requests import GetReliability, Reliability
from gothi_events.requests import GetIdentity, Identity
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.errors import is_passing
from gothi_runtime.tasks import utc_now

DAY = timedelta(days=1)


def bar_to_coins(identity: Identity, now: datetime) -> Refused | None:
    if identity.guest:  # he would lose his coins with his cookie
        return Refused(403, "guest", "This game is for coins. Take a name and a password first.")
    if identity.bot:
        return Refused(403, "bot", "A bot account cannot play for coins.")
    if not identity.standing.is_good(now):
        return Refused(403, "suspended", "This account cannot play for coins just now.")
    return None


def bar_to_minting(
    identity: Identity, seatings: Iterable[Seating], now: datetime, settings: Settings
) -> Refused | None:
    if bar := bar_to_coins(identity, now):
        return bar
    if settings.mints_only_for_the_verified and not identity.standing.verified:
        return Refused(
            403,
            "not_verified",
            "Only a verified person sits in a game that mints coins "
            "(GOTHI_MINTING_NEEDS_VERIFICATION). Get verified on your account's page.",
        )
    most = settings.max_minting_games_per_day
    today = sorted(it.at for it in seatings if it.player == identity.player and it.at > now - DAY)
    if most and len(today) >= most:
        again = today[-most] + DAY + timedelta(minutes=1)  # since the seconds are not shown
        return Refused(
            429,
            "too_many_minting_games",
            f"A person sits in at most {most} minting game{'s' * (most > 1)} a day "
            f"(GOTHI_MAX_MINTING_GAMES_PER_DAY). You may again at {again:%Y-%m-%d %H:%M} UTC.",
        )
    return None


def bar_of_reliability(record: Reliability, least: float, asker: str) -> Refused | None:
    """A newcomer passes."""
    if not record.turns or record.sheets / record.turns >= least:
        return None
    return Refused(
        403,
        "unreliable",
        f"You sent a sheet in {record.sheets} of your {record.turns} turns, and {asker} asks for "
        f"{100 * least:g}%. An empty sheet counts too.",
    )


async def check_reliability(bus: Bus, player: str, least: float, asker: str) -> None:
    if least and (
        bar := bar_of_reliability(await bus.ask(GetReliability(player=player)), least, asker)
    ):
        raise bar


async def check_coins(bus: Bus, player: str) -> None:
    if bar := bar_to_coins(await bus.ask(GetIdentity(player=player)), utc_now()):
        raise bar


async def check_minting(bus: Bus, settings: Settings, player: str) -> None:
    identity, seatings = await asyncio.gather(
        bus.ask(GetIdentity(player=player)),
        bus.ask(GetSeatings(players=(player,), since=utc_now() - DAY)),
    )
    if bar := bar_to_minting(identity, seatings.items, utc_now(), settings):
        raise bar


async def identities(bus: Bus, players: Sequence[str]) -> list[Identity]:
    """One whose account is gone counts as a guest, who plays for no coins."""

    async def identity(player: str) -> Identity:
        try:
            return await bus.ask(GetIdentity(player=player))
        except Refused as refusal:
            if is_passing(refusal):
                raise
            return Identity(player=player, guest=True)

    return await asyncio.gather(*map(identity, players))
