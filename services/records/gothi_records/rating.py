"""OpenSkill's Bradley-Terry model. Its verdicts are recorded, and never worked out again.

Ties are common here, and the library's usual Plackett-Luce model pays a shared first place less
than a third.
"""

from collections.abc import Sequence

from gothi_events.records.events import SkillChange
from gothi_rules.values import Value

MU = 25.0
SIGMA = MU / 3
_BETA = MU
"""Six times the usual: the model takes one game for six separate duels, and luck is great."""


class Skill(Value):
    mu: float = MU
    sigma: float = SIGMA

    @property
    def rating(self) -> int:
        """A skill that he all but surely has, so that a lucky start does not head the book."""
        return round(1000 + 10 * (self.mu - 3 * self.sigma))

    def after(self, change: SkillChange) -> "Skill":
        return Skill(mu=self.mu + change.mu, sigma=self.sigma * change.sigma_factor)


def changes(skills: Sequence[Skill], places: Sequence[int]) -> list[SkillChange]:
    """Changes and not new values, so that two games scored at once both count."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(mu=MU, sigma=SIGMA, beta=_BETA, kappa=0.0001, tau=SIGMA / 100)
    teams = [[model.rating(it.mu, it.sigma)] for it in skills]
    rated = model.rate(teams, ranks=[float(it) for it in places])
    return [
        SkillChange(mu=round(new.mu - old.mu, 6), sigma_factor=round(new.sigma / old.sigma, 6))
        for old, (new,) in zip(skills, rated, strict=True)
    ]
