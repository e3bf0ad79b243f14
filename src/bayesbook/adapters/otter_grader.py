"""The one `Grader` as an `otter.Notebook`, so that every check runs otter's tests."""

from otter import Notebook
from otter.execute import Checker
from otter.test_files import TestFile
from otter.test_files.exception_test import ExceptionTestFile

from bayesbook import catalogue
from bayesbook.adapters.otter_tests import already_marked
from bayesbook.adapters.start import under_nbgrader
from bayesbook.locations import AUTOGRADER
from bayesbook.marking.verdict import Feedback
from bayesbook.notebook.card import Card
from bayesbook.notebook.grader import Grader
from bayesbook.notebook.session import Session
from bayesbook.student.record import Record


class OtterCard(Card, ExceptionTestFile):
    """otter's result for one exercise, displayed as a card."""

    def __init__(self, card: Card, result: TestFile) -> None:
        self.__dict__.update(vars(result) | vars(card))

    def __repr__(self) -> str:
        # nbgrader reads a check's plain text as its credit, and gives full credit for words.
        return str(self.score) if under_nbgrader() else Card.__repr__(self)


class OtterGrader(Grader, Notebook):
    def __init__(self, session: Session, record: Record | None) -> None:
        Grader.__init__(self, session, record)
        Notebook.__init__(self, tests_dir=str(AUTOGRADER))

    def card(self, feedback: Feedback) -> OtterCard:
        """Runs the exercise's otter test on these verdicts."""
        question = feedback.exercise
        if not self._grading_mode:
            self._tests_dir = str(AUTOGRADER / catalogue.first_week_of(question).name)
        with already_marked(feedback):
            result = Notebook.check(self, question, self.session.namespace)
        # With no result on record, `otter run` tests again after the last cell, and so it sees
        # an answer that was written below its check.
        Checker.clear_results()
        return OtterCard(super().card(feedback), result)

    def _log_event(self, *args: object, **kwargs: object) -> None:
        """otter's log would be written to the student's folder, which may be read-only."""

    def _resolve_nb_path(self, nb_path: str | None, fail_silently: bool = False) -> None:
        """otter looks for the notebook at start-up, though our checks never need it."""
