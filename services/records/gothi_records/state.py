"""The fold of the Althing's stream. A key is a player's, a game's, or that of the seasons."""

from datetime import datetime, timedelta

from pydantic import AwareDatetime, BaseModel
from pydantic_core import to_json

from gothi_events.envelope import Event
from gothi_events.records.api import GameResult, Season
from gothi_events.records.events import (
    CAREER,
    GameRecorded,
    GameScored,
    ResultEntered,
    SeasonClosed,
    SeasonOpened,
    TrophyAwarded,
)
from gothi_events.settings import Settings
from gothi_events.standing import STANDING, PenaltyImposed, PenaltyLifted
from gothi_records import books, trophies
from gothi_records.career import ALL_TIME, Career
from gothi_records.tables import RESULTS, SEASON_LIST
from gothi_runtime.tables import Rows

TOPICS = frozenset({GameRecorded.TOPIC, GameScored.TOPIC, SeasonOpened.TOPIC, CAREER, STANDING})


class Annal(BaseModel):
    career: Career | None = None
    unscored: GameRecorded | None = None
    seasons: dict[str, Season] = {}
    open_until: dict[str, AwareDatetime] = {}
    """For each open season, when its dispute window starts."""

    def his_career(self) -> Career:
        if self.career is None:
            self.career = Career()
        return self.career


def evolve(settings: Settings, annal: Annal, event: Event, rows: Rows) -> None:
    match event.data:
        case ResultEntered() as result:
            _enter(settings, annal.his_career(), result, rows)
        case GameRecorded() as game:
            annal.unscored = game
        case GameScored():
            annal.unscored = None
        case TrophyAwarded(kind=kind, about=about, place=place):
            if place in trophies.PLACES:
                annal.his_career().award(kind, event.time, about, place)
        case SeasonOpened(season=name, starts_at=start, ends_at=end):
            if name not in annal.seasons:
                annal.open_until[name] = max(end, event.time)  # more old games may be on their way
                _keep(annal, Season(id=name, starts_at=start, ends_at=end), rows)
        case SeasonClosed(season=name):
            del annal.open_until[name]
            _keep(annal, annal.seasons[name].model_copy(update={"closed": True}), rows)
        case fact if fact.TOPIC == STANDING:
            career = annal.his_career()
            career.standing = career.standing.after(fact)
            if isinstance(fact, PenaltyImposed) and fact.kind == "forfeit":
                career.forfeits[fact.penalty] = career.last_season
            elif isinstance(fact, PenaltyLifted):
                career.forfeits.pop(fact.penalty, None)
            for season in career.tallies:
                books.write(rows, career, season, settings)


def _keep(annal: Annal, season: Season, rows: Rows) -> None:
    annal.seasons[season.id] = season
    rows.put(SEASON_LIST, id=season.id, item=to_json(season))


def _enter(settings: Settings, career: Career, result: ResultEntered, rows: Rows) -> None:
    before, tenure = career.skill.rating, result.tenure
    rating = career.add(result)
    trophies.award_feats(career, result)
    for season in (ALL_TIME, result.season):
        books.write(rows, career, season, settings)
    item = GameResult(
        game=result.game,
        kind=result.kind,
        format=result.format,
        ended_at=result.ended_at,
        turns=result.turns,
        ending=result.ending,
        cancelled=result.cancelled,
        gothi=tenure.gothi,
        place=result.place,
        tied=result.tied,
        payout=tenure.payout,
        minted=result.minted,
        vanquished_in=tenure.vanquished_in,
        left=tenure.left,
        substitute=tenure.substitute,
        rating=rating,
        rating_change=None if rating is None else rating - before,
    )
    private, rated = result.kind == "private", rating is not None
    rows.put_values(RESULTS, rows.key, career.results, private, rated, to_json(item))


def due(settings: Settings, annal: Annal) -> datetime | None:
    if annal.unscored:
        return annal.unscored.ended_at
    if annal.open_until:
        return min(annal.open_until.values()) + timedelta(seconds=settings.dispute_window_seconds)
    return None
