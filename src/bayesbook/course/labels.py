"""The words by which people are shown exercises and mistakes."""

from dataclasses import dataclass
from functools import lru_cache

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.course.registry import problem
from bayesbook.errors import UserError
from bayesbook.marking.general_mistakes import GENERAL_MISTAKES
from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.problem import Problem

_NO_LONGER_NAMED = Idea("unnamed", "A mistake that the course no longer names")


@dataclass(frozen=True)
class ExerciseLabel:
    week: str
    number: int
    title: str
    notebook: str
    """What its notebook is called for short, such as "Week 8"."""

    def __str__(self) -> str:
        return f"Exercise {self.number}: {self.title}"

    @property
    def full(self) -> str:
        return f"{self.notebook}, exercise {self.number}: {self.title}"


def exercise_label(exercise_id: str, sheet: Sheet | None = None) -> ExerciseLabel:
    """Its place in this sheet or, failing that, in the first week that sets it."""
    if sheet is None or all(entry.id != exercise_id for entry in sheet.exercises):
        sheet = catalogue.first_week_of(exercise_id)
    place = [entry.id for entry in sheet.exercises].index(exercise_id)
    notebook = sheet.title.partition(":")[0]
    return ExerciseLabel(sheet.name, place + 1, sheet.exercises[place].title, notebook)


def mistake_label(exercise_id: str, tag: str, part: str | None = None) -> MistakeLabel:
    """A tag comes from saved work, which may be older than the course, so any tag gets a label."""
    by_part = _labels(exercise_id)
    for labels in (by_part.get(part or "", {}), *by_part.values(), GENERAL_MISTAKES):
        if tag in labels:
            return labels[tag]
    return MistakeLabel(tag, _NO_LONGER_NAMED.title, _NO_LONGER_NAMED)


def ideas_of(exercise_id: str) -> dict[str, frozenset[Idea]]:
    """The ideas behind the mistakes that each part declares."""
    by_part = _labels(exercise_id).items()
    return {name: frozenset(label.idea for label in labels.values()) for name, labels in by_part}


def declared_labels(declared: Problem) -> dict[str, list[MistakeLabel]]:
    """Every label in a problem, by part."""
    return {
        part.name: [
            *(mistake.label(declared.public) for mistake in part.mistakes if mistake.tag),
            *kind.labels(),
        ]
        for part, kind in declared.kinds.items()
    }


@lru_cache(maxsize=512)
def _labels(exercise_id: str) -> dict[str, dict[str, MistakeLabel]]:
    try:
        by_part = declared_labels(problem(exercise_id))
    except UserError:
        return {}
    return {name: {each.tag: each for each in reversed(labels)} for name, labels in by_part.items()}
