"""The search of a finished game for signals. It opens cases, and punishes nobody."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import ColumnElement, Select, and_, case, func, select

from gothi_events.envelope import new_id
from gothi_events.juries.events import CaseBrought, CaseSignal, Complaint, GameReviewed
from gothi_events.records.events import GameRecorded, Tenure
from gothi_events.requests import GetPeople
from gothi_events.settings import Settings
from gothi_juries import signals
from gothi_juries.history import FOR_A_REVIEW, History
from gothi_juries.state import Matter
from gothi_juries.tables import CASES, COIN_GAMES, SITTINGS
from gothi_rules.values import to_millionths
from gothi_runtime.agenda import Moment
from gothi_runtime.tasks import utc_now

Suspicion = tuple[Tenure, CaseSignal]


async def review(settings: Settings, moment: Moment[Matter], record: GameRecorded) -> None:
    too_late = utc_now() > record.ended_at + timedelta(seconds=settings.dispute_window_seconds)
    if too_late or not settings.max_signals_per_game:
        return
    since = utc_now().timestamp() - settings.conduct_memory_seconds
    people = [it for it in record.tenures if not it.bot]
    history = await History.read(moment.bus, moment.key, FOR_A_REVIEW)
    found = list(of_conduct(people, history, settings))
    if record.kind != "tournament":  # there the players do not choose when they sit down
        found += of_rings(record, await _companies(moment, people, since), settings)
    opened = {
        new_id(): CaseBrought(
            game=moment.key,
            charge=signals.CHARGES[signal.kind],
            complaint=_complaint(suspect, signal, history, settings),
            suspect=suspect.player,
            fee_millionths=to_millionths(settings.jury_fee),
        )
        for suspect, signal in (await _fresh(moment, found, since))[: settings.max_signals_per_game]
    }
    await moment.emit(GameReviewed(cases=tuple(opened)), *opened.items())


def of_conduct(people: list[Tenure], history: History, settings: Settings) -> Iterator[Suspicion]:
    for it in people:
        timing = signals.machine_timing(list(history.delays[it.player].values()), settings)
        stops = signals.stopped_messages(history.stops[it.player], settings)
        yield from ((it, signal) for signal in (timing, stops) if signal)


def of_rings(
    record: GameRecorded, companies: dict[Tenure, list[signals.Company]], settings: Settings
) -> Iterator[Suspicion]:
    """A ring's suspect is who gained by this game."""
    splits = signals.splits_of(record, settings.signal_split_factor)
    gave = {it.gothi for it in record.tenures if splits.get(it.player) == -1}
    for it, his in companies.items():
        for company in his if it.payout and not it.left else ():
            favoured = splits.get(it.player) == 1 and company.partner in gave
            split = signals.lopsided_splits(company, settings) if favoured else None
            if signal := split or signals.repeat_seating(company, settings):
                yield it, signal


def _complaint(
    suspect: Tenure, signal: CaseSignal, history: History, settings: Settings
) -> Complaint:
    """A stopped line's text is kept nowhere, but what he sent instead may tell."""
    lines = history.after_stops[suspect.player] if signal.kind == "stopped_messages" else []
    cited = tuple(lines[: settings.max_cited_lines])
    return Complaint(against=suspect.gothi, signal=signal, lines=cited)


async def _fresh(moment: Moment[Matter], found: list[Suspicion], since: float) -> list[Suspicion]:
    """The weightiest first, less labelled bots and what a player has had to answer for lately."""
    if not found:
        return []
    c, suspects = CASES.c, tuple({it.player for it, _ in found})
    lately = select(c.accused, c.signal).where(c.accused.in_(suspects), c.brought_at > since)
    raised = {
        (player, signals.CHARGES[kind]) for player, kind in await moment.select(lately) if kind
    }
    people = (await moment.bus.ask(GetPeople(players=suspects))).people
    weights, fresh = list(signals.CHARGES), []
    for it, signal in sorted(found, key=lambda it: (weights.index(it[1].kind), -it[0].payout)):
        charged = it.player, signals.CHARGES[signal.kind]
        if charged not in raised and not people[it.player].bot:
            raised.add(charged)
            fresh.append((it, signal))
    return fresh


async def _companies(
    moment: Moment[Matter], people: list[Tenure], since: float
) -> dict[Tenure, list[signals.Company]]:
    by_id = {it.player: it for it in people}
    pairs = await moment.select(_meetings(list(by_id), since))
    games = {his: together for his, other, together, *_ in pairs if his == other}
    count = select(func.count()).where(COIN_GAMES.c.ended_at > since)
    ((all_games,),) = await moment.select(count)
    companies: dict[Tenure, list[signals.Company]] = {}
    for his, other, together, gifts, returns in pairs:
        if his != other:
            figures = together, gifts, returns, games[his], games[other], all_games
            company = signals.Company(by_id[other].gothi, *figures)
            companies.setdefault(by_id[his], []).append(company)
    return companies


def _meetings(players: list[str], since: float) -> Select[str, str, int, int, int]:
    """For each two of them, and for each with himself: their games for coins, and the favours."""
    his, other = SITTINGS.alias("his").c, SITTINGS.alias("other").c

    def favours(way: int) -> ColumnElement[int]:
        return func.count(case((and_(his.split == way, other.split == -way), 1)))

    return (
        select(his.player, other.player, func.count(), favours(1), favours(-1))
        .where(his.player.in_(players), his.ended_at > since, his.for_coins)
        .where(other.game == his.game, other.player.in_(players))
        .group_by(his.player, other.player)
        .order_by(his.player, other.player)
    )
