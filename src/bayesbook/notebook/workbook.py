"""An open notebook: its session, and the `grader`, `hint` and `practice` that it is given."""

import sys
from collections.abc import Callable
from typing import ClassVar
from weakref import WeakKeyDictionary

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from bayesbook.notebook.coach import Coach
from bayesbook.notebook.grader import Grader
from bayesbook.notebook.hints import Hints, split_request
from bayesbook.notebook.hooks import Hooks
from bayesbook.notebook.practice import Practice
from bayesbook.notebook.running import execute
from bayesbook.notebook.session import CellOutcome, Session
from bayesbook.render.cards import Shown, note
from bayesbook.student.record import Record

Tools = tuple[Grader, Callable[..., Shown], Practice]


class Workbook:
    """With no `record`, the notebook is being rerun for someone else, and nothing is kept."""

    _open: ClassVar[WeakKeyDictionary[InteractiveShell, "Workbook"]] = WeakKeyDictionary()

    def __init__(
        self,
        session: Session,
        shell: InteractiveShell | None,
        record: Record | None = None,
        grader_type: type[Grader] = Grader,
    ) -> None:
        self.session, self.record = session, record
        self.is_rerun = False
        """Whether whatever reruns the notebook has opened it, so that its set-up need not."""
        self._hints, self._coach = Hints(), Coach()
        self.hooks = self._hook_into(shell) if shell else None
        self.grader = grader_type(session, record)
        self.practice = Practice(session, record, self.hooks)
        session.own_names.values.update(
            zip(("grader", "hint", "practice"), self.tools, strict=True)
        )

    @classmethod
    def open_in(cls, shell: InteractiveShell | None) -> "Workbook | None":
        return cls._open.get(shell) if shell else None

    @property
    def tools(self) -> Tools:
        return self.grader, self.hint, self.practice

    def hint(
        self, exercise: str = "", part: str | None = None, *, upto: int = 0, pin: bool = False
    ) -> Shown:
        """Show the next hint for an exercise's first unfinished part, or for the part named.

        `upto` shows that many. `pin`, for the Hint button, rewrites its cell in that form.
        """
        exercise, part = split_request(exercise, part)
        feedback = self.session.mark(exercise, sys._getframe(1).f_globals)
        problem = self.session.marker.problem(exercise)
        shown = self._hints.next_for(problem, feedback, part=part, upto=upto)
        if pin and self.hooks and self.record:
            latest = self._hints.latest.get((problem.exercise.id, problem.seed))
            call = 'hint("{}", upto={})'.format(*latest) if latest else f'hint("{exercise}")'
            self.hooks.shell.set_next_input(call, replace=True)
        return shown

    def begin_rerun(self) -> None:
        """Defines what the set-up and data cells would, in case the student has deleted them."""
        self.is_rerun = True
        namespace, marker = self.session.namespace, self.session.marker
        namespace.update(self.session.own_names.values)
        for entry in marker.sheet.exercises:
            execute("\n".join(marker.problem(entry.id).provided()), namespace)

    def _hook_into(self, shell: InteractiveShell) -> Hooks:
        earlier = self._open.get(shell)
        hooks = earlier.hooks if earlier and earlier.hooks else Hooks(shell, self.session)
        hooks.session, self._open[shell] = self.session, self
        if self.record:
            hooks.on_end = self._coach_on
        return hooks

    def _coach_on(self, outcome: CellOutcome) -> None:
        for heading, message in self._coach.notes_on(outcome, self.session):
            display(note(heading, message))
