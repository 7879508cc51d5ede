"""What clients send."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from gothi_events.terms import USUAL_TERMS, Format, Phase, Phases, Terms
from gothi_rules import Sheet
from gothi_rules.reading import Tidied, tidy_sheet, tidy_word
from gothi_rules.values import Amount, Name

_Tidy = BeforeValidator(tidy_word)
_Seconds = Annotated[float, Field(strict=True, allow_inf_nan=False)]
_Hour = Annotated[int, Field(strict=True, ge=0, le=23)]

PhaseName = Annotated[Phase, _Tidy]
QueueFormat = Annotated[Literal["immersion", "serial", "blitz"], _Tidy]
WrittenSheet = Annotated[Sheet, BeforeValidator(tidy_sheet)]


class Credentials(Tidied):
    name: str
    password: str


class CustomPhases(Tidied):
    """Lengths in seconds. 0, null and leaving one out all mean none."""

    open_comms: _Seconds
    order_entry: _Seconds = 0
    reconciliation: _Seconds = 0
    solitary_analysis: _Seconds


class GameTerms(Tidied):
    """`format` is `custom` if there are `phases`, and else `blitz`, unless you say.

    `hour` is when a Serial game's Open Comms starts, and `break_hour` when an Immersion game's
    daily ten-hour break does. Both are UTC.
    """

    format: Annotated[Format, _Tidy] | None = None
    phases: CustomPhases | None = None
    early_advance: StrictBool | None = None
    public_chat: StrictBool = False
    substitutes: StrictBool = True
    hour: _Hour | None = None
    break_hour: _Hour | None = None

    @property
    def _format(self) -> Format:
        return self.format or ("custom" if self.phases else "blitz")

    @model_validator(mode="after")
    def _fits_the_format(self) -> Self:
        for field, owner in (("phases", "custom"), ("hour", "serial"), ("break_hour", "immersion")):
            if getattr(self, field) is not None and self._format != owner:
                raise ValueError(f"`{field}` is for the {owner} format, and this is {self._format}")
        if self._format == "custom" and not self.phases:
            raise ValueError("the custom format needs `phases`")
        return self

    def terms(self) -> Terms:
        if self.phases:
            usual = Terms(format="custom", phases=Phases(**dict(self.phases)))
        else:
            usual = USUAL_TERMS[self._format]
        chosen = self.model_dump(
            include=Terms.model_fields.keys() - {"format", "phases"}, exclude_none=True
        )
        return usual.model_copy(update=chosen)


class NewGame(GameTerms):
    """`format` is `custom` if there are `phases`, and else `blitz`, unless you say.

    `hour` and `break_hour` are UTC. An `open` table is in the lobby. With a `stake`, each player
    puts that many coins in the pot. `min_reliability` is a share of turns, from 0 to 1.
    """

    bots: int = Field(0, strict=True, ge=0, le=6)
    open: StrictBool = False
    stake: Amount | None = None
    min_reliability: float = Field(0, strict=True, ge=0, le=1)

    @model_validator(mode="after")
    def _stakes_are_for_people(self) -> Self:
        if self.stake is not None and self.bots:
            raise ValueError("a game with a `stake` has no `bots`")
        return self


class Invitation(Tidied):
    """An open table needs none."""

    invite: str | None = None


class QueueChoice(Tidied):
    """`hour` is when a Serial game's Open Comms starts, in UTC: 10 unless you say."""

    format: QueueFormat = "blitz"
    hour: _Hour | None = None

    @model_validator(mode="after")
    def _fits_the_format(self) -> Self:
        if self.hour is not None and self.format != "serial":
            raise ValueError(f"`hour` is for the serial format, and this is {self.format}")
        return self


class Readiness(Tidied):
    phase: PhaseName


class NewMessage(Tidied):
    """`sender` is for a puppeteer who writes as his puppet."""

    recipient: Name
    text: str
    sender: Name | None = None
