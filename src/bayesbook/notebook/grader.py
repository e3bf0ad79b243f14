"""The `grader` that the set-up cell provides."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bayesbook.facts import facts
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.notebook.card import Card, record_of
from bayesbook.notebook.card_record import RecordedPart, as_html
from bayesbook.notebook.session import Session
from bayesbook.notebook.tries import Tries
from bayesbook.render.cards import Shown, note, standing, summary
from bayesbook.student.progress import progress_of
from bayesbook.student.record import Attempt, Record

# After a restart the page still shows the answers, so "replace the dots" would make no sense.
_NOT_RUN = "Python has not seen this answer yet. Its line starts `{} =`. Fill that in, and run it."
_RUN_ALL = "Back after a break? Choose **Run > Run All Cells**, so that Python sees your answers."
_KEEPS_TRIES = (
    "*This notebook keeps which mistakes came up in your earlier tries. If you hand it in, they "
    "are counted for the whole class, with no names.*"
)


class Grader:
    """Needs neither the notebook's file nor a folder that it can write to.

    With no `record`, the notebook is being rerun for someone else, and nothing is kept.
    """

    def __init__(self, session: Session, record: Record | None) -> None:
        self.session = session
        self._record = record
        self._tries = Tries(session.marker.sheet, record) if record else None

    def check(self, question: str = "", global_env: dict[str, Any] | None = None) -> Card:
        """Check one exercise's answers."""
        variables = sys._getframe(1).f_globals if global_env is None else global_env
        return self.card(self._check(question, variables, is_own=True))

    def check_all(self) -> Shown:
        """Sum up every exercise in the notebook."""
        variables, entries = sys._getframe(1).f_globals, self.session.marker.sheet.exercises
        marked = [(e.title, self._check(e.id, variables, is_own=False)) for e in entries]
        if not self._record:
            return Shown("", "\n".join(f"{title}: {standing(each)}" for title, each in marked))
        record = {name: entry for _, each in marked for name, entry in self._entries(each).items()}
        footer = [_RUN_ALL] * any(self._is_back(each) for _, each in marked)
        shown = summary(marked, "\n".join(footer + [_KEEPS_TRIES] * _keeps_a_mistake(record)))
        return replace(shown, html=shown.html + as_html(record))

    def progress(self) -> Shown:
        """Show what is done in all your notebooks, and what to practice next."""
        if not self._record:
            return note("Progress", "This stays on the student's own computer.")
        return progress_of(self._record, self.session.marker.sheet)

    def export(self, *arguments: object, **options: object) -> Shown:
        """Other otter courses hand in a zip file. This one has no need of it."""
        return note(
            "Nothing to export",
            f"Save this notebook, and upload its `.ipynb` file to {facts().lms}. "
            "**File > Download** gives you a copy.",
        )

    to_pdf = export

    def card(self, feedback: Feedback) -> Card:
        problem = self.session.marker.problem(feedback.exercise)
        if not self._record:
            return Card(problem, feedback, "", {})
        record = self._entries(feedback)
        footer = [_RUN_ALL] * self._is_back(feedback) + [_next_step(problem, feedback)]
        return Card(
            problem, feedback, "\n".join(footer + [_KEEPS_TRIES] * _keeps_a_mistake(record)), record
        )

    def _check(self, exercise_id: str, variables: Mapping[str, object], is_own: bool) -> Feedback:
        feedback = self.session.check(exercise_id, variables, is_own)
        if not (self._record and self._tries):
            return feedback
        sheet = self.session.marker.sheet
        attempt = Attempt.of(sheet.name, sheet.seeds.get(feedback.exercise), feedback)
        self._tries.add(attempt)
        self._record.add(attempt)
        log_faults(self.session, self._record)
        not_run = {
            name: Verdict(Status.BLANK, _NOT_RUN.format(name))
            for name, verdict in feedback.parts.items()
            if verdict == UNTOUCHED and name not in variables
        }
        return replace(feedback, parts={**feedback.parts, **not_run})

    def _entries(self, feedback: Feedback) -> dict[str, RecordedPart]:
        session = self.session
        origins = {name: session.origin_of(name) for name in feedback.parts}
        tries = self._tries.by_answer if self._tries and facts().first_tries else {}
        return record_of(session.marker.problem(feedback.exercise), feedback, origins, tries)

    def _is_back(self, feedback: Feedback) -> bool:
        """Whether the exercise was answered before Python last started, and not since."""
        tried = self._tries.by_answer if self._tries else {}
        is_unseen = self.session.namespace.keys().isdisjoint(feedback.parts)
        return is_unseen and not tried.keys().isdisjoint(feedback.parts)


def log_faults(session: Session, record: Record) -> None:
    """Keeps the checker's crashes beside the progress record, where staff can ask for them."""
    for fault in session.take_faults():
        with suppress(OSError):
            record.path.parent.mkdir(exist_ok=True)
            with record.path.with_name("errors.log").open("a", encoding="utf-8") as log:
                log.write(f"{fault}\n")


def _keeps_a_mistake(record: Mapping[str, RecordedPart]) -> bool:
    return any(any(entry.tries) for entry in record.values())


def _next_step(problem: Problem, feedback: Feedback) -> str:
    name = feedback.exercise
    if standing(feedback) == "Done":
        return f'For another like this, run `practice("{name}")` in a new cell.'
    judged = (feedback.parts[part.name] for part in problem.exercise.parts if part.judged)
    if all(verdict.status is Status.CORRECT for verdict in judged):
        return "All that is left is to put it in your own words."
    return f'Stuck? Run `hint("{name}")` in a new cell.'
