"""Otter's `grader`, showing cards in place of test output."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from otter import Notebook
from otter.execute import Checker
from otter.test_files import TestFile
from otter.test_files.exception_test import ExceptionTestFile

from bayesbook import catalogue
from bayesbook.locations import AUTOGRADER
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.render.cards import Shown, card_html, card_text, standing, summary
from bayesbook.render.pictures import pictures_for
from bayesbook.student.bridge import already_marked, rerun
from bayesbook.student.progress import progress_of
from bayesbook.student.record import Attempt, Record
from bayesbook.student.session import Session

# After a restart the page still shows the answers, so "replace the dots" would make no sense.
_NOT_RUN = Verdict(
    Status.BLANK,
    "Its cell has not been run since Python started. Fill it in if need be, and run it.",
)
_RUN_ALL = "Back after a break? Choose **Run > Run All Cells**, so that Python sees your answers."


class Card(ExceptionTestFile):
    """Otter's result for one exercise, displayed as a card."""

    def __init__(self, result: TestFile, problem: Problem, feedback: Feedback) -> None:
        super().__init__(result.name, result.path, result.test_cases, result.all_or_nothing)
        self.test_case_results = result.test_case_results
        self.problem = problem
        self.feedback = feedback

    def _repr_html_(self) -> str:
        return card_html(self.feedback, pictures_for(self.problem, self.feedback), self._footer())

    def __repr__(self) -> str:
        # nbgrader reads a check's plain text as its credit, and gives full credit for words.
        if _under_nbgrader():
            return str(self.score)
        return card_text(self.feedback, self._footer())

    def _footer(self) -> str:
        name = self.feedback.exercise
        if standing(self.feedback) == "Done":
            return f'For another like this, run `practice("{name}")` in a new cell.'
        statuses = (
            self.feedback.parts[p.name].status for p in self.problem.exercise.parts if p.judged
        )
        if all(status is Status.CORRECT for status in statuses):
            return "All that is left is to put it in your own words."
        stuck = f'Stuck? Run `hint("{name}")` in a new cell.'
        return f"{_RUN_ALL}\n{stuck}" if _none_run(self.feedback) else stuck


class Grader(Notebook):
    """Needs neither the notebook's file nor a folder that it can write to."""

    def __init__(self, session: Session, record: Record) -> None:
        self.session = session
        self._record = record
        super().__init__(tests_dir=str(AUTOGRADER / session.sheet.name))

    def check(self, question: str = "", global_env: dict[str, Any] | None = None) -> Card:
        """Check one exercise's answers."""
        namespace = sys._getframe(1).f_globals if global_env is None else global_env
        if being_graded():
            feedback = rerun.check(self.session, question, namespace)
        else:
            feedback = self._mark(question, namespace)
            sheet = self.session.sheet
            self._record.add(Attempt.of(sheet.name, sheet.seeds.get(question), feedback))
        return self.card(feedback, namespace)

    def card(self, feedback: Feedback, namespace: dict[str, Any]) -> Card:
        """Run the exercise's otter test on these verdicts."""
        question = feedback.exercise
        if not self._grading_mode:
            self._tests_dir = str(AUTOGRADER / catalogue.first_week_of(question).name)
        with already_marked(feedback):
            result = super().check(question, namespace)
        # With no result on record, `otter run` tests again after the last cell, and so it sees
        # an answer that was written below its check.
        Checker.clear_results()
        return Card(result, self.session.problem(question), feedback)

    def check_all(self) -> Shown:
        """Sum up every exercise in the notebook."""
        namespace = sys._getframe(1).f_globals
        marked = [(e.title, self._mark(e.id, namespace)) for e in self.session.sheet.exercises]
        return summary(marked, _RUN_ALL if any(_none_run(f) for _, f in marked) else "")

    def progress(self) -> Shown:
        """Show what is done in all your notebooks, and what to practise next."""
        return progress_of(self._record, self.session.sheet)

    def _mark(self, question: str, namespace: dict[str, Any]) -> Feedback:
        feedback = self.session.mark(question, namespace)
        parts = {
            name: _NOT_RUN if verdict == UNTOUCHED and name not in namespace else verdict
            for name, verdict in feedback.parts.items()
        }
        return replace(feedback, parts=parts)

    def _log_event(self, *args: object, **kwargs: object) -> None:
        """Otter's log would be written to the student's folder, which may be read-only."""

    def _resolve_nb_path(self, nb_path: str | None, fail_silently: bool = False) -> str | None:
        """Otter looks for the notebook at start-up, though our checks never need it."""
        return None if fail_silently else super()._resolve_nb_path(nb_path)


def final_card(workbook: str, exercise_id: str) -> Card:
    """The card for the answers that count, once a whole notebook has run."""
    namespace = sys._getframe(1).f_globals
    grader = Grader(Session(catalogue.week(workbook)), Record(Path()))
    return grader.card(rerun.final(exercise_id, namespace), namespace)


def being_graded() -> bool:
    """Whether otter or nbgrader is running the notebook, and not its student."""
    return bool(Grader._grading_mode) or _under_nbgrader()


def _none_run(feedback: Feedback) -> bool:
    return all(verdict is _NOT_RUN for verdict in feedback.parts.values())


def _under_nbgrader() -> bool:
    return bool(os.environ.get("NBGRADER_EXECUTION"))
