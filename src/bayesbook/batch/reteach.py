"""Which ideas one week's class got wrong: at the first try, and in what was handed in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bayesbook import course
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import Answer, Cluster, answers_in, grouped, is_own_words, verdicts_of
from bayesbook.marking.labels import Idea
from bayesbook.marking.verdict import Status, Verdict


@dataclass(eq=False)
class Symptom:
    """One known mistake, on one part."""

    exercise: str
    part: str
    tag: str
    answers: list[Answer] = field(default_factory=list)
    """In which it still stands."""
    first_tries: set[str] = field(default_factory=set)
    """Students, who must not be named."""
    earlier_copies: set[str] = field(default_factory=set)
    """Students who showed it in a copy that they then replaced."""

    @property
    def title(self) -> str:
        return course.mistake_label(self.exercise, self.tag, self.part).title

    @property
    def standing(self) -> Cluster:
        return Cluster.of(self.answers)

    @property
    def ever(self) -> set[str]:
        return self.first_tries.union(self.earlier_copies, (a.student for a in self.answers))


@dataclass(frozen=True)
class Misconception:
    """All the mistakes that come of one idea, in one week."""

    idea: Idea
    by_part: Sequence[Sequence[Symptom]]
    """The commonest first."""
    standing: Sequence[str]
    """Students in whose notebooks it still stands."""
    asked: int
    """How many students' notebooks could show it, without a run that they did not get."""
    first_tries: int
    recorded: int
    """How many of their notebooks hold a record of first tries."""
    resubmitted: int
    """How many showed it in one copy, and then handed in another."""
    mended: int
    """How many of those no longer show it."""
    ever: int

    @property
    def still_standing(self) -> int:
        return len(self.standing)


def symptoms_in(entries: Sequence[Entry]) -> list[Symptom]:
    """A nudge on own words is only a suspicion, so it is not counted."""
    found: dict[tuple[str, str], Symptom] = {}

    def symptom(answer: Answer, tag: str) -> Symptom:
        if (answer.part, tag) not in found:
            found[answer.part, tag] = Symptom(answer.exercise, answer.part, tag)
        return found[answer.part, tag]

    for entry in entries:
        for answer in _judged([entry]):
            if answer.verdict.mistake:
                symptom(answer, answer.verdict.mistake).answers.append(answer)
            for tag in entry.first_tries.get(answer.part, ()):
                symptom(answer, tag).first_tries.add(answer.student)
        latest = verdicts_of(entry) if entry.copies else {}
        for answer in _judged(entry.copies):
            # Whether it was mended can be told only from a verdict on the latest copy.
            if answer.verdict.mistake and _is_known(latest.get(answer.part)):
                symptom(answer, answer.verdict.mistake).earlier_copies.add(answer.student)
    return list(found.values())


def misconceptions(entries: Sequence[Entry], symptoms: Sequence[Symptom]) -> list[Misconception]:
    """Every idea that one week's notebooks could show, by how many students did at any time."""
    by_idea = grouped(symptoms, lambda s: course.mistake_label(s.exercise, s.tag, s.part).idea)
    parts = defaultdict(set, {idea: {s.part for s in shown} for idea, shown in by_idea.items()})
    for exercise in dict.fromkeys(exercise for entry in entries for exercise in entry.exercises):
        for part, ideas in course.ideas_of(exercise).items():
            for idea in () if is_own_words(part) else ideas:
                parts[idea].add(part)
    asked, recorded = defaultdict(set), defaultdict(set)
    for entry in entries:
        student = entry.student
        for part, verdict in verdicts_of(entry).items():
            if _is_known(verdict):
                asked[part].add(student)
        for part in entry.first_tries:
            recorded[part].add(student)
    found = (
        _summed_up(
            idea,
            by_idea.get(idea, []),
            asked=len(_union(asked[part] for part in parts[idea])),
            recorded=len(_union(recorded[part] for part in parts[idea])),
        )
        for idea in parts
    )
    return sorted(found, key=lambda m: (-m.ever, -len(m.standing), m.idea.title))


def _summed_up(idea: Idea, symptoms: Sequence[Symptom], asked: int, recorded: int) -> Misconception:
    symptoms = sorted(symptoms, key=lambda symptom: (-len(symptom.ever), symptom.tag))
    by_part = grouped(symptoms, lambda symptom: symptom.part).values()
    standing = {answer.student for symptom in symptoms for answer in symptom.answers}
    resubmitted = _union(symptom.earlier_copies for symptom in symptoms)
    return Misconception(
        idea,
        by_part=sorted(by_part, key=lambda shown: -len(_union(s.ever for s in shown))),
        standing=sorted(standing),
        asked=asked,
        first_tries=len(_union(symptom.first_tries for symptom in symptoms)),
        recorded=recorded,
        resubmitted=len(resubmitted),
        mended=len(resubmitted - standing),
        ever=len(_union(symptom.ever for symptom in symptoms)),
    )


def _is_known(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.status is not Status.NEEDS_RUN


def _judged(entries: Iterable[Entry]) -> Iterator[Answer]:
    return (answer for answer in answers_in(entries) if not is_own_words(answer.part))


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
