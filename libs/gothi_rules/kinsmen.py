"""O3: the three orders that a company can be given."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from gothi_rules.seat import Seat, Suborder, blank
from gothi_rules.values import Name, Refusal, Value, Written


class KinsmenOption(Value):
    """An order that a company may be given. Every combination of its choices is legal."""

    order: str
    suborders: dict[str, Suborder]


class Assault(Written):
    """Attack a Longhouse that is not his own."""

    order: Literal["assault"] = "assault"
    longhouse: Name

    def checked(self, seat: Seat, company: str) -> "Assault":
        return self.spelled(longhouse=seat.not_own(self.longhouse, "assault"))


class Defend(Written):
    """Stand guard at a Longhouse of his own."""

    order: Literal["defend"] = "defend"
    longhouse: Name

    def checked(self, seat: Seat, company: str) -> "Defend":
        return self.spelled(longhouse=seat.own(self.longhouse, "defend"))


class Support(Written):
    """Join another company, if it does that very thing at that very Longhouse."""

    order: Literal["support"] = "support"
    company: Name
    action: Literal["assault", "defend"]
    longhouse: Name

    def checked(self, seat: Seat, company: str) -> "Support":
        supported = seat.name(self.company)
        if supported == company:
            raise Refusal("supports_itself", f"The company {company} cannot support itself.")
        if self.action == "assault":
            longhouse = seat.not_own(self.longhouse, "support an assault on")
        else:
            longhouse = seat.name(self.longhouse)
        return self.spelled(company=supported, longhouse=longhouse)


KinsmenOrder = Annotated[Assault | Defend | Support, Field(discriminator="order")]


@lru_cache(maxsize=256)
def at_home(company: str) -> Defend:
    """O2: what a company does with no order."""
    return Defend(longhouse=company)


@lru_cache(maxsize=1024)
def kinsmen_options(
    names: tuple[str, ...], held: tuple[str, ...]
) -> dict[str, tuple[KinsmenOption, ...]]:
    """For each company of a Gothi who holds these Longhouses."""
    foreign = blank(tuple([name for name in names if name not in held]))
    alone = [KinsmenOption(order="defend", suborders={"longhouse": blank(held)})]
    if foreign.choices:
        alone.append(KinsmenOption(order="assault", suborders={"longhouse": foreign}))
    actions = [("assault", foreign.choices)] * bool(foreign.choices) + [("defend", names)]
    return {
        company: (*alone, *[_support(names, company, *action) for action in actions])
        for company in held
    }


@lru_cache(maxsize=1024)
def _support(
    names: tuple[str, ...], company: str, action: str, longhouses: tuple[str, ...]
) -> KinsmenOption:
    others = blank(tuple([name for name in names if name != company]))
    blanks = {"company": others, "action": blank((action,)), "longhouse": blank(longhouses)}
    return KinsmenOption(order="support", suborders=blanks)
