"""O3: the three orders that a company can be given."""

from typing import Annotated, Literal

from pydantic import Field

from gothi_rules.seat import Seat, Suborder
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


def kinsmen_options(seat: Seat, company: str) -> tuple[KinsmenOption, ...]:
    foreign = Suborder(choices=seat.foreign)
    others = Suborder(choices=tuple(name for name in seat.names if name != company))

    def support(action: str, longhouse: Suborder) -> KinsmenOption:
        blanks = {"company": others, "action": Suborder(choices=(action,)), "longhouse": longhouse}
        return KinsmenOption(order="support", suborders=blanks)

    options = (
        KinsmenOption(order="defend", suborders={"longhouse": Suborder(choices=seat.held)}),
        KinsmenOption(order="assault", suborders={"longhouse": foreign}),
        support("assault", foreign),
        support("defend", Suborder(choices=seat.names)),
    )
    return tuple(option for option in options if option.suborders["longhouse"].choices)
