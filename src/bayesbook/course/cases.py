"""The cases that recur through the course. Only inputs are stored; the rest is computed."""

from dataclasses import dataclass

from bayesbook.models import Beta, Gamma, beta_binomial, gamma_poisson


@dataclass(frozen=True)
class Survey:
    """A yes-or-no survey, and the size of a new class to predict."""

    prior: Beta
    successes: int
    trials: int
    class_size: int

    @property
    def posterior(self) -> Beta:
        return beta_binomial(self.prior, self.successes, self.trials)


@dataclass(frozen=True)
class Arrivals:
    """Events counted hour by hour."""

    prior: Gamma
    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def exposure(self) -> int:
        return len(self.counts)

    @property
    def posterior(self) -> Gamma:
        return gamma_poisson(self.prior, self.total, self.exposure)


@dataclass(frozen=True)
class Sections:
    """Mean scores by section, with the sd within a section (sigma) and between them (tau)."""

    names: tuple[str, ...]
    sizes: tuple[int, ...]
    means: tuple[float, ...]
    sigma: float
    tau: float


BIKE = Survey(Beta(2, 2), successes=8, trials=24, class_size=10)
CLINIC = Arrivals(Gamma(3, 1), counts=(2, 5, 3, 4))
SECTIONS = Sections(
    names=("A", "B", "C", "D", "E"),
    sizes=(8, 30, 12, 6, 20),
    means=(70, 78, 73, 84, 76),
    sigma=10,
    tau=6,
)
