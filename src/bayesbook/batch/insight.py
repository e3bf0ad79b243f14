"""What a class's verdicts add up to."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bayesbook.batch.outcomes import Entry, Outcome
from bayesbook.catalogue import ExerciseEntry
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.verdict import Feedback, Status, Verdict

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Standing(StrEnum):
    """A whole exercise in one word."""

    RIGHT = "right"
    REVISIT = "revisit"
    UNCLEAR = "unclear"
    BEGUN = "begun"
    BLANK = "blank"


class Answer(NamedTuple):
    student: str
    notebook: str
    exercise: str
    part: str
    verdict: Verdict


@dataclass(frozen=True)
class Cluster:
    """Answers that have something in common."""

    answers: Sequence[Answer]
    students: Sequence[str]

    @property
    def typical(self) -> Answer:
        """The commonest answer among those that got the commonest message."""
        told_alike = max(grouped(self.answers, lambda a: a.verdict.message).values(), key=len)
        return max(grouped(told_alike, lambda a: a.verdict.read).values(), key=len)[0]


@dataclass(frozen=True)
class Misconception:
    tag: str
    students: Sequence[str]
    asked: int
    """How many students had a notebook in which it could show."""
    by_part: Sequence[Cluster]


@dataclass(frozen=True)
class Grid:
    """Students by exercises, for one notebook."""

    name: str
    title: str
    exercises: Sequence[ExerciseEntry]
    rows: Sequence[tuple[str, dict[str, Standing]]]

    def count(self, exercise: str, standing: Standing) -> int:
        return sum(standings.get(exercise) is standing for _, standings in self.rows)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def checked_in(entries: Iterable[Entry]) -> list[Entry]:
    """In the order of the weeks."""
    checked = (entry for entry in entries if entry.outcome is Outcome.CHECKED)
    return sorted(checked, key=lambda entry: entry.notebook)


def answers_in(entries: Iterable[Entry]) -> Iterator[Answer]:
    for entry in entries:
        for exercise, feedback in entry.exercises.items():
            for part, verdict in feedback.parts.items():
                yield Answer(entry.student, entry.notebook, exercise, part, verdict)


def standing_of(feedback: Feedback) -> Standing:
    """Own words are not judged, so they neither earn `right` nor hold it back."""
    if all(verdict == UNTOUCHED for verdict in feedback.parts.values()):
        return Standing.BLANK
    judged = {v.status for part, v in feedback.parts.items() if not part.endswith("_words")}
    if judged & {Status.INCORRECT, Status.FOLLOWS}:
        return Standing.REVISIT
    if judged & {Status.UNREADABLE, Status.IMPRECISE, Status.ERROR}:
        return Standing.UNCLEAR
    return Standing.RIGHT if judged == {Status.CORRECT} else Standing.BEGUN


def misconceptions(answers: Sequence[Answer]) -> list[Misconception]:
    """Most widely held first. A nudge on own words is only a suspicion, so it is not counted."""
    by_exercise = grouped(answers, lambda answer: answer.exercise)
    asked = {exercise: {a.student for a in group} for exercise, group in by_exercise.items()}
    diagnosed = (a for a in answers if a.verdict.mistake and a.verdict.status is not Status.NOTED)
    return [
        Misconception(
            str(cluster.answers[0].verdict.mistake),
            cluster.students,
            len(set().union(*(asked[e] for e in {answer.exercise for answer in cluster.answers}))),
            _clusters(cluster.answers, lambda answer: answer.part),
        )
        for cluster in _clusters(diagnosed, lambda answer: answer.verdict.mistake)
    ]


def unrecognised(answers: Iterable[Answer]) -> list[Cluster]:
    """Wrong answers that match no known mistake, commonest first."""
    wrong = (a for a in answers if a.verdict.status is Status.INCORRECT and not a.verdict.mistake)
    return _clusters(wrong, lambda answer: (answer.part, answer.verdict.read))


def unread(answers: Iterable[Answer]) -> list[Cluster]:
    """Answers that could not be read, by cause, commonest first."""
    slips = (a for a in answers if a.verdict.status is Status.UNREADABLE and not a.verdict.mistake)
    return _clusters(slips, lambda answer: (answer.part, answer.verdict.message))


def own_words(answers: Iterable[Answer]) -> dict[str, list[Cluster]]:
    """By prompt, nudged ones first. Students who wrote the very same words share a line."""
    by_prompt = {}
    for part, group in grouped(answers, lambda answer: answer.part).items():
        noted = (answer for answer in group if answer.verdict.status is Status.NOTED)
        if clusters := _clusters(noted, lambda answer: answer.verdict.read):
            by_prompt[part] = sorted(clusters, key=lambda c: not c.answers[0].verdict.mistake)
    return by_prompt


def grids(entries: Iterable[Entry]) -> list[Grid]:
    found = []
    for name, group in grouped(checked_in(entries), lambda entry: entry.notebook).items():
        # Review sheets that share a name may set different exercises.
        sheets = [entry.sheet for entry in group if entry.sheet]
        exercises = {exercise.id: exercise for sheet in sheets for exercise in sheet.exercises}
        rows = [(e.student, {x: standing_of(f) for x, f in e.exercises.items()}) for e in group]
        found.append(Grid(name, group[0].title, list(exercises.values()), rows))
    return found


def refusals(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Refused files that were not handed in again, grouped by student and cause."""
    checked = grouped(checked_in(entries), lambda entry: entry.student)
    open_cases = (
        entry
        for entry in entries
        if entry.was_refused and not any(e.replaces(entry) for e in checked.get(entry.student, ()))
    )
    return list(grouped(open_cases, lambda entry: (entry.student, *entry.notes)).values())


def needing_attention(entries: Sequence[Entry]) -> dict[str, list[list[Entry]]]:
    """Under headings, the most urgent first. Each group of entries shares its student and notes."""
    checked = checked_in(entries)
    served = {entry.student for entry in checked}
    refused = refusals(entries)
    return {
        "Nothing could be checked": [r for r in refused if r[0].student not in served],
        "Not checked, but another of their files was": [
            r for r in refused if r[0].student in served
        ],
        "Checked, with trouble on the way": [[entry] for entry in checked if entry.notes],
    }


def _clusters(answers: Iterable[Answer], key: Callable[[Answer], Hashable]) -> list[Cluster]:
    clusters = (
        Cluster(group, list(dict.fromkeys(answer.student for answer in group)))
        for group in grouped(answers, key).values()
    )
    return sorted(clusters, key=lambda cluster: -len(cluster.students))
