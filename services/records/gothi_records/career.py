"""All that one player's finished games add up to."""

from datetime import datetime
from decimal import Decimal

from pydantic import AwareDatetime, BaseModel

from gothi_events.records.events import ResultEntered
from gothi_events.standing import Standing
from gothi_records.rating import Skill

ALL_TIME = "all"


class Tally(BaseModel):
    """A season's counts, or those of all time. `rating` is his after the last rated game in it."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    dominations: int = 0
    vanquished: int = 0
    left: int = 0
    substitutions: int = 0
    captures: int = 0
    coins_won: Decimal = Decimal(0)
    stakes_won: Decimal = Decimal(0)
    private_games: int = 0
    turns: int = 0
    sheets: int = 0
    rated: int = 0
    rating: int | None = None

    def add(self, result: ResultEntered, rating: int | None) -> None:
        tenure = result.tenure
        if result.for_reliability:
            self.turns += tenure.turns
            self.sheets += tenure.sheets
        if result.kind == "private":
            self.private_games += 1
            return
        self.games += 1
        self.captures += tenure.captures
        if rating is not None:
            self.rated, self.rating = self.rated + 1, rating
        if result.place == 1 and result.tied:
            self.draws += 1
        elif result.place == 1:
            self.wins += 1
            self.dominations += result.ending == "domination"
        if tenure.vanquished_in is not None:
            self.vanquished += 1
        if tenure.left:
            self.left += 1
        if tenure.substitute:
            self.substitutions += 1
        # Stakes are kept apart: a friend could lose the same coins to him again and again.
        self.coins_won += result.minted
        if result.kind == "staked":
            self.stakes_won += tenure.payout


class Award(BaseModel):
    kind: str
    earned_at: AwareDatetime
    about: str | None = None
    place: int | None = None


class Career(BaseModel):
    standing: Standing = Standing()
    skill: Skill = Skill()
    peak: int | None = None
    results: int = 0
    unbroken_turns: int = 0
    """Those of his games since the last in which he missed one."""
    tallies: dict[str, Tally] = {}
    awards: dict[str, Award] = {}
    last_season: str | None = None
    """That of his last game that was not private."""
    forfeits: dict[str, str | None] = {}
    """For each forfeit that stands, the season whose books it shuts him out of."""

    @property
    def all_time(self) -> Tally:
        return self.tallies.get(ALL_TIME) or Tally()

    def add(self, result: ResultEntered) -> int | None:
        """Returns his new rating, if the game was rated."""
        rating, tenure = None, result.tenure
        if result.skill:
            self.skill = self.skill.after(result.skill)
            rating = self.skill.rating
            self.peak = rating if self.peak is None else max(self.peak, rating)
        if result.for_reliability:
            whole = tenure.sheets == tenure.turns
            self.unbroken_turns = self.unbroken_turns + tenure.turns if whole else 0
        if result.kind != "private":
            self.last_season = result.season
        self.results += 1
        for season in (ALL_TIME, result.season):
            if season not in self.tallies:
                self.tallies[season] = Tally()
            self.tallies[season].add(result, rating)
        return rating

    def award(
        self, kind: str, time: datetime, about: str | None = None, place: int | None = None
    ) -> None:
        award = Award(kind=kind, earned_at=time, about=about, place=place)
        self.awards.setdefault(f"{kind} {about}" if about else kind, award)
