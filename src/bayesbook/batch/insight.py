"""A class's answers, one by one and in clusters."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bayesbook.batch.entries import Entry, Outcome
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.verdict import Feedback, Status, Verdict

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Standing(StrEnum):
    """A whole exercise, or a whole week, in a word."""

    RIGHT = "right"
    REVISIT = "revisit"
    UNCLEAR = "unclear"
    NEEDS_RUN = "needs a run"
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

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Cluster":
        return cls(answers, list(dict.fromkeys(answer.student for answer in answers)))

    @property
    def typical(self) -> Answer:
        """The commonest answer among those that got the commonest message."""
        told_alike = max(grouped(self.answers, lambda a: a.verdict.message).values(), key=len)
        return max(grouped(told_alike, lambda a: a.verdict.read).values(), key=len)[0]


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def checked_in(entries: Iterable[Entry]) -> list[Entry]:
    """In the order of the weeks."""
    checked = (entry for entry in entries if entry.outcome is Outcome.CHECKED)
    return sorted(checked, key=lambda entry: entry.notebook)


def verdicts_of(entry: Entry) -> dict[str, Verdict]:
    return {part: v for feedback in entry.exercises.values() for part, v in feedback.parts.items()}


def answers_in(entries: Iterable[Entry]) -> Iterator[Answer]:
    for entry in entries:
        student, notebook = entry.student, entry.notebook
        for exercise, feedback in entry.exercises.items():
            for part, verdict in feedback.parts.items():
                yield Answer(student, notebook, exercise, part, verdict)


def is_own_words(part: str) -> bool:
    return part.endswith("_words")


def standing_of(feedback: Feedback) -> Standing:
    """Own words are not judged, so they neither earn `right` nor hold it back."""
    judged = {v.status for part, v in feedback.parts.items() if not is_own_words(part)}
    if judged == {Status.CORRECT}:
        return Standing.RIGHT
    if judged & {Status.INCORRECT, Status.FOLLOWS}:
        return Standing.REVISIT
    if judged & {Status.UNREADABLE, Status.IMPRECISE, Status.ERROR}:
        return Standing.UNCLEAR
    if any(verdict.status is Status.NEEDS_RUN for verdict in feedback.parts.values()):
        return Standing.NEEDS_RUN
    is_untouched = all(verdict == UNTOUCHED for verdict in feedback.parts.values())
    return Standing.BLANK if is_untouched else Standing.BEGUN


def unrecognised(answers: Iterable[Answer]) -> list[Cluster]:
    """Wrong answers that match no known mistake, commonest first."""
    wrong = (a for a in answers if a.verdict.status is Status.INCORRECT and not a.verdict.mistake)
    return _clusters(wrong, lambda answer: (answer.notebook, answer.part, answer.verdict.read))


def unread(answers: Iterable[Answer]) -> list[Cluster]:
    """Answers that could not be read, by cause, commonest first."""
    slips = (a for a in answers if a.verdict.status is Status.UNREADABLE and not a.verdict.mistake)
    return _clusters(slips, lambda answer: (answer.notebook, answer.part, answer.verdict.message))


def own_words(answers: Iterable[Answer]) -> list[list[Cluster]]:
    """For each prompt, those that got the same nudge come together, and first.

    Students who wrote the very same words share a cluster.
    """
    prompts = []
    for group in grouped((a for a in answers if is_own_words(a.part)), lambda a: a.part).values():
        noted = (answer for answer in group if answer.verdict.status is Status.NOTED)
        if clusters := _clusters(noted, lambda answer: answer.verdict.read):
            by_nudge = grouped(clusters, lambda cluster: cluster.answers[0].verdict.mistake)
            plain = by_nudge.pop(None, [])
            prompts.append([*(c for alike in by_nudge.values() for c in alike), *plain])
    return prompts


def _clusters(answers: Iterable[Answer], key: Callable[[Answer], Hashable]) -> list[Cluster]:
    clusters = map(Cluster.of, grouped(answers, key).values())
    return sorted(clusters, key=lambda cluster: -len(cluster.students))
