"""Checking a fitted model against its own predictions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, display, inputs, randomness
from bayesbook.models.distribution import Interval
from bayesbook.models.fit import Fit, require_fit
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed
from bayesbook.models.simulation import draws_interval
from bayesbook.models.statistics import FLAWS, SUMMARIES, Flaw, Measure

VALUES_AT_ONCE, MOST_VALUES = 1_000_000, 2_000_000_000
FALSE_ALARMS = 0.05  # how often a true model fails
FIRST_SHARE, BEYOND_DOUBT = 0.6, 0.005
FEWEST_SPARE_ROWS = 3
Statistic = Callable[[Array], float]

ONE_NUMBER = (
    "The data are one number, and the model was fitted to it. To check the model, give the "
    "separate observations, with BinomialData.of, PoissonData.of or NormalData.of."
)
FITTED = "The model was fitted to this statistic, so it matches. Leave the statistic out."
NOTHING_SPARE = (
    "The model has an unknown for nearly every number in the data, so it can match any data. "
    "A check needs more rows, with one for each individual."
)
ALL_ALIKE = "Every row is the same, so there is no pattern to check."
TOO_FEW = "There are too few rows or replicates for any result to stand out."


@dataclass(frozen=True, repr=False, eq=False)
class PredictiveCheck(display.Summarised):
    """One statistic of the real data, against the same statistic of replicated data.

    A check of several has them as `parts`. Its own statistic is how far out the farthest is.
    """

    name: str
    observed: float
    replicated: Array
    flaw: Flaw | None = None
    toothless: str = ""  # why a pass would mean nothing, if so
    prior: bool = False
    parts: Mapping[str, "PredictiveCheck"] = field(default_factory=dict)

    @property
    def at_least(self) -> float:
        """The share of replicates at or above the observed value. Ties count."""
        return float(np.mean((self.replicated >= self.observed) | self._ties))

    @property
    def at_most(self) -> float:
        """The share of replicates at or below the observed value. Ties count."""
        return float(np.mean((self.replicated <= self.observed) | self._ties))

    @property
    def p_value(self) -> float:
        """The share of replicates as extreme as the data, in whichever tails count."""
        return self.at_least if self._one_sided else min(1, 2 * min(self.at_least, self.at_most))

    @property
    def passed(self) -> bool | None:
        """False if the data stand out, True if they could have and do not, or else None."""
        if self.p_value < FALSE_ALARMS:
            return False
        return None if self._why_toothless else True

    @property
    def worst(self) -> "PredictiveCheck":
        """The part that stands out most or, of several clear failures, the likely cause."""
        if not self.parts:
            return self
        share = dict(zip(self.parts, _shares(len(self.parts)), strict=True))
        causes_first = [self.parts[name] for name in FLAWS if name in self.parts]
        return min(
            causes_first, key=lambda part: max(part.p_value / share[part.name], BEYOND_DOUBT)
        )

    @property
    def verdict(self) -> str:
        """What the check shows, in plain words."""
        model = "The prior" if self.prior else "The model"
        if self.passed is None:
            return f"This is not a real check. {self._why_toothless}"
        if self.passed:
            return (
                f"{model} passes the check of {self.name}: your data look like its replicates. "
                "It could still be wrong in other ways."
            )
        worst = self.worst
        advice = "Check the units, and widen or move the prior." if self.prior else ""
        if worst.flaw and not self.prior:
            high = worst.at_least <= worst.at_most
            advice = worst.flaw.if_high if high else worst.flaw.if_low or ""
        failure = f"{model} fails the check of {worst.name}: it rarely produces data like yours."
        return f"{failure} {advice}".strip()

    def interval(self, level: float) -> Interval:
        """The range that holds the middle share `level` of the replicates."""
        return draws_interval(self.replicated, level)

    def summary(self) -> display.Summary:
        rows = [
            [
                each.name,
                display.figure(each.observed, 4),
                each._usual_range,
                f"{each.at_most:.1%}",
                f"{each.at_least:.1%}",
            ]
            for each in self.parts.values() or [self]
        ]
        notes = [self.verdict]
        if self.parts:
            notes.append(f"Taken together, {self.at_least:.1%} of replicates stand out as much.")
        if self.passed is not None:
            notes.append(f"A true model fails up to about {FALSE_ALARMS:.0%} of such checks.")
        kind = "Prior predictive" if self.prior else "Predictive"
        return display.Summary(
            f"{kind} check of {self.name}, from {len(self.replicated):,} replicates",
            [
                "",
                "Observed",
                f"{1 - FALSE_ALARMS:.0%} of replicates",
                "At or below it",
                "At or above it",
            ],
            rows,
            notes,
        )

    @property
    def _usual_range(self) -> str:
        if self._one_sided:
            return f"up to {display.figure(self.interval(1 - 2 * FALSE_ALARMS)[1], 4)}"
        return " to ".join(display.figure(end, 4) for end in self.interval(1 - FALSE_ALARMS))

    @property
    def _ties(self) -> Array:
        return np.isclose(self.replicated, self.observed, rtol=1e-12, atol=0)

    @property
    def _one_sided(self) -> bool:
        return bool(self.parts) or (self.flaw is not None and self.flaw.if_low is None)

    @property
    def _why_toothless(self) -> str:
        return self.toothless or (TOO_FEW if self._tails().min() >= FALSE_ALARMS else "")

    def _tails(self) -> Array:
        """The p-value of the real data and then of each replicate, among all of them."""
        # Less their last digits, so that rounding error cannot break a tie.
        fractions, powers = np.frexp(np.append(self.observed, self.replicated))
        values = np.ldexp(fractions.round(11), powers)
        ranked = np.sort(values)
        above = 1 - np.searchsorted(ranked, values, "left") / len(values)
        below = np.searchsorted(ranked, values, "right") / len(values)
        either = np.minimum(1, 2 * np.minimum(above, below))
        return np.asarray(above if self._one_sided else either)


def predictive_check(
    fit: Fit,
    statistic: str | Statistic | None = None,
    size: int = 4000,
    random_state: Seed = None,
    prior: bool = False,
) -> PredictiveCheck:
    """Replicate the data `size` times from the fitted model, and compare a statistic.

    `statistic` is a name, such as "fan" or "max", or a function of one data set. Left out, the
    check looks for the flaws that are usual in this kind of model. With `prior=True` the
    replicates come from the priors alone, and the statistic left out is the mean.
    """
    size, width = inputs.count("size", size, least=2), len(require_fit(fit).observed)
    if size * width > MOST_VALUES or size > randomness.MOST_DRAWS:
        raise UserError(f"{size:,} replicates of these data would take too long. Lower size.")
    measures, toothless = _measures(
        fit, "mean" if prior and width > 1 and not statistic else statistic
    )
    if not np.ptp(fit.observed):
        toothless = toothless or ALL_ALIKE
    baseline = fit.baseline if measures.keys() <= FLAWS.keys() and not callable(statistic) else None

    def measured(rows: Array) -> list[Array]:
        residuals = baseline.residuals(rows) if baseline else rows
        return [measure(rows, residuals) for measure in measures.values()]

    observed = measured(fit.observed[None, :].copy())
    source, batch = randomness.source(random_state), max(1, VALUES_AT_ONCE // width)
    batches = [
        measured(fit.replicates(min(batch, size - done), source, prior))
        for done in range(0, size, batch)
    ]
    checks = [
        PredictiveCheck(
            name,
            float(seen[0]),
            np.concatenate(replicated),
            FLAWS[name] if baseline else None,
            "" if prior else toothless,
            prior,
        )
        for name, seen, *replicated in zip(measures, observed, *batches, strict=True)
    ]
    return checks[0] if len(checks) == 1 else _together(checks)


def _shares(parts: int) -> list[float]:
    """The first flaw is the commonest, so it gets most of the false alarms, and so most power."""
    return [FIRST_SHARE, *[(1 - FIRST_SHARE) / (parts - 1)] * (parts - 1)]


def _together(parts: list[PredictiveCheck]) -> PredictiveCheck:
    """Several tries make a false alarm likelier, so each replicate gets as many as the data."""
    tails = [part._tails() / share for part, share in zip(parts, _shares(len(parts)), strict=True)]
    surprises = -np.log10(np.min(tails, axis=0))
    *most, last = by_name = {part.name: part for part in parts}
    name = f"{', '.join(most)} and {last}"
    return PredictiveCheck(
        name, float(surprises[0]), surprises[1:], toothless=parts[0].toothless, parts=by_name
    )


def _measures(fit: Fit, statistic: str | Statistic | None) -> tuple[dict[str, Measure], str]:
    """What to measure, by name, and the reason if the model is bound to pass."""
    if len(fit.observed) == 1:
        if statistic not in (None, "total"):
            raise UserError(
                f"These data are one number, the {fit.outcome}, so leave the statistic out. To "
                "check more, give separate values with BinomialData.of, PoissonData.of or "
                "NormalData.of."
            )
        return {fit.outcome: lambda rows, _: rows[:, 0]}, ONE_NUMBER
    if callable(statistic):
        name = getattr(statistic, "__name__", "<lambda>").replace("<lambda>", "your statistic")
        return {
            name.replace("_", " "): lambda rows, _: np.array(
                [inputs.number("The statistic's result", statistic(row) * 1) for row in rows]
            )
        }, ""
    if not statistic:
        for names in fit.usual_checks:
            if found := {name: built for name in names if (built := _flaw(fit, name))}:
                return found, ""
        return _measures(fit, "sd")[0], NOTHING_SPARE
    name = str(statistic)
    toothless = FITTED if name in fit.fitted_statistics else ""
    if name in SUMMARIES:
        return {f"{name} of {fit.outcome}": lambda rows, _: SUMMARIES[name](rows)}, toothless
    if name not in FLAWS:
        advice = columns.suggestion(name, [*FLAWS, *SUMMARIES])
        raise UserError(f"There is no statistic {name!r}. {advice}")
    if measure := _flaw(fit, name):
        return {name: measure}, toothless
    raise UserError(
        f"{name!r} cannot show a flaw in this model with these data. Leave the statistic out, "
        "to get the checks that can."
    )


def _flaw(fit: Fit, name: str) -> Measure | None:
    baseline = fit.baseline
    return FLAWS[name].build(baseline) if baseline.spare_rows >= FEWEST_SPARE_ROWS else None
