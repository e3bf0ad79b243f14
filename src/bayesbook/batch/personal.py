"""One student's feedback, as a page and as plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from bayesbook import course
from bayesbook.batch.advice import next_steps
from bayesbook.batch.attention import refusals
from bayesbook.batch.comments import Comment
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import Standing, checked_in, standing_of
from bayesbook.batch.questions import plain_prose, wording
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.verdict import Status, Verdict
from bayesbook.render.cards import LABELS
from bayesbook.render.pages import is_ours, plain, render


@dataclass(frozen=True)
class Personal:
    """It is given one student's entries and comments, and so can show no other's."""

    name: str
    entries: Sequence[Entry]
    comments: Sequence[Comment]
    was_run: bool
    _sections: dict[Entry, Markup] = field(default_factory=dict, init=False)

    def page(self, about: Sequence[Entry]) -> str:
        """The feedback on some of the entries."""
        notebooks = self._notebooks(about)
        for entry in notebooks:
            if entry not in self._sections:
                self._sections[entry] = self._section(entry)
        return render(
            "feedback/student.html",
            name=self.name,
            notebooks=notebooks,
            sections=self._sections,
            refusals=self._refusals(about),
            misplaced=[entry for entry in about if entry.wrong_week],
        )

    def lines(self, about: Sequence[Entry]) -> Iterator[str]:
        """The page in brief, for a student who gets nothing else. Right answers are left out."""
        for alike in self._refusals(about):
            files = ", ".join(entry.description for entry in alike)
            yield f"Not checked: {files}. {plain(' '.join(alike[0].notes))}"
        yield from (f"{e.description}: {plain(e.wrong_week)}" for e in about if e.wrong_week)
        for entry in self._notebooks(about):
            yield ""
            yield f"{entry.title}, from {entry.description}" if entry.when else entry.title
            yield from map(plain, entry.notes)
            for exercise in entry.exercises:
                if lines := list(self._exercise_lines(entry, exercise)):
                    yield from ("", str(course.exercise_label(exercise, entry.sheet)))
                    yield plain_prose(wording(exercise, _seed(entry, exercise)).story)
                    yield from lines
            yield from ("", "What to do next")
            yield from map(plain, next_steps(entry))

    def _notebooks(self, about: Sequence[Entry]) -> list[Entry]:
        """The copies that count, latest week first."""
        given = set(about)
        checked = checked_in(self.entries)
        return [e for e in reversed(checked) if e in given or not given.isdisjoint(e.copies)]

    def _refusals(self, about: Sequence[Entry]) -> list[list[Entry]]:
        left = ([entry for entry in alike if entry in about] for alike in refusals(self.entries))
        return list(filter(None, left))

    def _comments_on(self, entry: Entry, part: str) -> tuple[Comment, ...]:
        return tuple(c for c in self.comments if (c.notebook, c.part) == (entry.notebook, part))

    def _section(self, entry: Entry) -> Markup:
        def parts(exercise: str) -> Iterator[Markup]:
            seed = _seed(entry, exercise)
            for part, verdict in entry.exercises[exercise].parts.items():
                source = entry.carried[part].description if part in entry.carried else ""
                yield _part(exercise, seed, part, verdict, source, self._comments_on(entry, part))

        commented = {c.part for c in self.comments if c.notebook == entry.notebook}
        shown = {
            exercise: (wording(exercise, _seed(entry, exercise)).story, parts(exercise))
            for exercise, feedback in entry.exercises.items()
            if standing_of(feedback) is not Standing.BLANK or commented & feedback.parts.keys()
        }
        values = {"shown": shown, "commented": commented, "steps": next_steps(entry)}
        return Markup(render("feedback/notebook.html", entry=entry, was_run=self.was_run, **values))

    def _exercise_lines(self, entry: Entry, exercise: str) -> Iterator[str]:
        verdicts, words = entry.exercises[exercise].parts, wording(exercise, _seed(entry, exercise))
        shown = set()
        for part, verdict in verdicts.items():
            comments = self._comments_on(entry, part)
            is_settled = verdict.status in (Status.CORRECT, Status.NOTED) and not verdict.mistake
            if (is_settled or verdict == UNTOUCHED) and not comments:
                continue
            shown.add(part)
            yield ""
            if (before := words.before(part)) and before not in shown and before in verdicts:
                given = verdicts[before].read or "no answer"
                yield f"Before this: {plain_prose(words.prompts[before])} You gave {given}"
            yield f"Question ({part}): {plain_prose(words.prompts[part])}"
            yield from filter(None, [plain_prose(words.options[part])])
            if verdict.read:
                yield f"Your answer: {verdict.read}"
            if not is_settled:
                yield f"{LABELS[verdict.status]}: {plain(verdict.message, is_ours(verdict))}"
            for comment in comments:
                earlier = f", on “{comment.words}”" if comment.words != verdict.read else ""
                yield f"{comment.heading}{earlier}: {comment.text}"


def _seed(entry: Entry, exercise: str) -> int | None:
    return entry.sheet.seeds.get(exercise) if entry.sheet else None


@lru_cache(maxsize=2048)
def _part(
    exercise: str,
    seed: int | None,
    part: str,
    verdict: Verdict,
    source: str,
    comments: tuple[Comment, ...],
) -> Markup:
    """Cached, since most of a class gives one of a few answers."""
    words = wording(exercise, seed)
    values = {"prompt": words.prompts[part], "options": words.options[part], "source": source}
    values |= {"part": part, "label": LABELS[verdict.status]}
    verdicts = {"verdict": verdict, "untouched": UNTOUCHED}
    return Markup(render("feedback/part.html", comments=comments, **verdicts, **values))
