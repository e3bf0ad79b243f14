"""A class week by week: who handed in what, and how it went."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from bayesbook import catalogue, course
from bayesbook.batch import insight, reteach
from bayesbook.batch.assignments import week_label
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import Answer, Cluster, Standing, grouped
from bayesbook.batch.reteach import Misconception, Symptom
from bayesbook.catalogue import ExerciseEntry
from bayesbook.marking.labels import Idea
from bayesbook.marking.verdict import Status

WRONG_WEEK, NOT_CHECKED, MISSING = "wrong week", "not checked", "missing"


@dataclass(frozen=True, eq=False)
class ClassWeek:
    """The notebooks of one name that were checked."""

    name: str
    entries: Sequence[Entry]

    @property
    def label(self) -> str:
        return week_label(self.name)

    @property
    def title(self) -> str:
        return self.entries[0].title if self.entries else self.label

    @cached_property
    def exercises(self) -> list[ExerciseEntry]:
        """Review sheets that share a name may set different exercises."""
        sheets = (entry.sheet for entry in self.entries if entry.sheet)
        return list({each.id: each for sheet in sheets for each in sheet.exercises}.values())

    def heading(self, exercise_id: str) -> str:
        sheets = (entry.sheet for entry in self.entries if exercise_id in entry.exercises)
        return str(course.exercise_label(exercise_id, next(sheets, None)))

    @cached_property
    def answers(self) -> list[Answer]:
        return list(insight.answers_in(self.entries))

    @cached_property
    def own_words(self) -> list[list[Cluster]]:
        return insight.own_words(self.answers)

    @cached_property
    def symptoms(self) -> list[Symptom]:
        return reteach.symptoms_in(self.entries)

    @cached_property
    def ideas(self) -> list[Misconception]:
        return reteach.misconceptions(self.entries, self.symptoms)

    @property
    def misconceptions(self) -> list[Misconception]:
        return [misconception for misconception in self.ideas if misconception.ever]

    @cached_property
    def standings(self) -> dict[str, dict[str, Standing]]:
        """By student and exercise."""
        rows: dict[str, dict[str, Standing]] = {}
        for entry in self.entries:
            row = rows.setdefault(entry.student, {})
            row.update((id_, insight.standing_of(f)) for id_, f in entry.exercises.items())
        return rows

    @cached_property
    def totals(self) -> Counter[tuple[str, Standing]]:
        return Counter(cell for row in self.standings.values() for cell in row.items())


class Term:
    """`roster` has the full name of each enrolled student, under the name that entries use."""

    def __init__(self, entries: Sequence[Entry], roster: Mapping[str, str] | None = None) -> None:
        self.entries = entries
        self.by_student = grouped(entries, lambda entry: entry.student)
        self.roster = roster or {}
        receipts = {e.student: e.submission.full_name for e in entries if e.submission.full_name}
        self.full_names = {s: name for s, name in self.roster.items() if name} | receipts
        self.students = sorted({*self.by_student, *self.roster}, key=self._alphabetical)
        # One loose file says nothing of what the rest of the class should have handed in.
        asked = {w for e in entries if e.submission.assignment.lms for w in e.weeks_set}
        self.weeks_set = [n for n, w in catalogue.weeks().items() if n in asked and not w.optional]
        checked = grouped(insight.checked_in(entries), lambda entry: entry.notebook)
        self.weeks = [ClassWeek(n, checked.get(n, [])) for n in sorted({*checked, *self.weeks_set})]

    @cached_property
    def columns(self) -> list[ClassWeek]:
        """The term's weeks, without any that came only in place of another."""
        meant = {entry.week for entry in self.entries}.union(self.weeks_set)
        return [week for week in self.weeks if week.name in meant]

    @property
    def latest_first(self) -> list[ClassWeek]:
        """The weeks with checked notebooks. Those that were set come before any strays."""
        weeks = (week for week in reversed(self.weeks) if week.entries)
        return sorted(weeks, key=lambda week: week.name not in self.weeks_set)

    @cached_property
    def unserved(self) -> list[str]:
        """The students for whom no notebook was checked."""
        return [s for s in self.students if not any(s in week.standings for week in self.weeks)]

    @cached_property
    def needing_a_run(self) -> list[Answer]:
        answers = (answer for week in self.weeks for answer in week.answers)
        return [answer for answer in answers if answer.verdict.status is Status.NEEDS_RUN]

    @cached_property
    def answered(self) -> int:
        answers = (answer for week in self.weeks for answer in week.answers)
        return sum(answer.verdict.status is not Status.BLANK for answer in answers)

    def attendance(self, student: str) -> list[str]:
        """A word for each week, or nothing where nothing was expected."""
        handed_in = grouped(self.by_student.get(student, ()), lambda entry: entry.week)
        is_expected = self.is_traceable(student)
        words = []
        for week in self.columns:
            if student in week.standings:
                words.append(_overall(set(week.standings[student].values())).value)
            elif own := handed_in.get(week.name):
                words.append(WRONG_WEEK if any(e.wrong_week for e in own) else NOT_CHECKED)
            else:
                words.append(MISSING if is_expected and week.name in self.weeks_set else "")
        return words

    def _alphabetical(self, student: str) -> tuple[str, str]:
        return normalize("NFKD", self.full_names.get(student, student).casefold()), student

    def is_traceable(self, student: str) -> bool:
        own = self.by_student.get(student, ())
        return student in self.roster or any(entry.submission.is_traceable for entry in own)

    def trends(self) -> dict[Idea, list[Misconception | None]]:
        """For each idea that went wrong, a cell for each week in which it could have."""
        by_week = [{each.idea: each for each in week.ideas} for week in self.columns]
        totals: Counter[Idea] = Counter()
        for week in self.columns:
            totals.update({each.idea: each.ever for each in week.misconceptions})
        return {idea: [ideas.get(idea) for ideas in by_week] for idea, _ in totals.most_common()}


def _overall(standings: set[Standing]) -> Standing:
    if len(standings) == 1:
        return standings.pop()
    telling = Standing.REVISIT, Standing.UNCLEAR, Standing.NEEDS_RUN
    return next((standing for standing in telling if standing in standings), Standing.BEGUN)
