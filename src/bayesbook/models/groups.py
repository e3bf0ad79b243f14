"""What partially pooled fits have in common, whether of means or of proportions."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, display, inputs, joint
from bayesbook.models.baseline import Baseline
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.fit import LEVEL, Fit, estimate_cells, estimate_headings
from bayesbook.models.inputs import Array

MOST_GROUPS = 10_000


class Groups(Fit):
    """Groups that borrow strength from one another."""

    quantity: str
    fitted_statistics = ("mean", "total", "sd", "variance/mean", "overdispersion")

    def __init__(self, names: Any, raw: Array, sizes: Array) -> None:
        numbered = range(1, len(raw) + 1)
        self.names: list[str] = columns.labels(
            "names", numbered if names is None else names
        ).tolist()
        inputs.same_length(**{"the list of groups": raw, "sizes": sizes, "names": self.names})
        if len(set(self.names)) < len(self.names):
            raise UserError("Two groups have the same name. Give each its own.")
        if len(raw) < 2:
            raise UserError(
                "There is only one group, so there is nothing to pool it with. "
                "Give two or more, or use analyse(prior, data) for a single group."
            )
        if len(raw) > MOST_GROUPS:
            raise UserError(f"Use at most {MOST_GROUPS:,} groups, not {len(raw):,}.")
        self.no_pooling, self.sizes = raw.copy(), sizes.copy()
        self.complete_pooling = float(np.average(raw, weights=sizes))

    def group(self, name: object) -> Continuous:
        """The posterior for one group."""
        position = self._position(name)
        return joint.tied(self._posterior(position), self, partial(self._joint, position))

    @cached_property
    def baseline(self) -> Baseline:
        """One number for each group leaves no residual, since each has an unknown of its own."""
        each = np.arange(len(self.names))
        return Baseline(self.observed, np.array(1), "measurement", groups=each)

    @cached_property
    def estimates(self) -> Array:
        """Each group's posterior mean."""
        return np.array([self._posterior(group).mean() for group in range(len(self.names))])

    def summary(self, level: float = LEVEL) -> display.Summary:
        rows = [
            [
                name,
                display.figure(self.sizes[group]),
                display.figure(self.no_pooling[group], 4),
                *estimate_cells(self._posterior(group), level),
            ]
            for group, name in enumerate(self.names[: display.MOST_ROWS])
        ]
        notes = [_note(*shared, level) for shared in self._shared()]
        if len(rows) < len(self.names):
            notes.insert(0, f"The first {len(rows)} groups are shown. .estimates has them all.")
        return display.Summary(
            f"Partial pooling of the {self.quantity} across {len(self.names):,} groups",
            ["Group", "Size", "Own average", *estimate_headings(level)],
            rows,
            [*notes, *self._caution_notes()],
        )

    def _position(self, name: object) -> int:
        if (position := columns.position(name, self.names)) is None:
            advice = columns.suggestion(columns.label(name), self.names)
            raise UserError(f"There is no group {name!r}. {advice}")
        return position

    @abstractmethod
    def _joint(self, group: int | None, own: np.random.Generator) -> Array:
        """Draws for a group, or for a new one, that line up with those of the others."""

    @abstractmethod
    def new_group(self) -> Continuous:
        """The posterior for a group that has not been seen."""

    @abstractmethod
    def _posterior(self, group: int) -> Continuous: ...

    @abstractmethod
    def _shared(self) -> Sequence[tuple[str, str, Distribution]]:
        """The name, prior and posterior of each quantity that the groups share."""


def _note(name: str, prior: str, posterior: Distribution, level: float) -> str:
    if not isinstance(posterior, Continuous):
        return f"{name}: {prior}."
    mean, interval = estimate_cells(posterior, level)
    return (
        f"{name}: prior {prior}; posterior mean {mean}, "
        f"{display.percent(level)} credible interval {interval}."
    )
