"""What a notebook's set-up cell calls."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from IPython.core.getipython import get_ipython

from bayesbook import catalogue
from bayesbook.render.cards import Shown
from bayesbook.student.grader import Grader
from bayesbook.student.hints import Hints, split_request
from bayesbook.student.kernel_hooks import attach
from bayesbook.student.practice import Practice
from bayesbook.student.record import Record
from bayesbook.student.session import Session


def start(
    name: str, seeds: Mapping[str, int] | None = None, stamps: str = ""
) -> tuple[Grader, Callable[..., Shown], Practice]:
    """Give a notebook its `grader`, `hint` and `practice`. A review sheet passes its `seeds`."""
    sheet = catalogue.saved_sheet(name, seeds or {}, stamps)
    session, record = Session(sheet), Record.nearest(Path())
    if shell := get_ipython():
        attach(session, shell)
    hints = Hints()

    def hint(exercise: str = "", part: str | None = None) -> Shown:
        """Show the next hint for one part: the one named, or the first unfinished one."""
        exercise, part = split_request(exercise, part)
        feedback = session.mark(exercise, sys._getframe(1).f_globals)
        return hints.next_for(session.problem(exercise), feedback, part=part)

    return Grader(session, record), hint, Practice(sheet, record, shell)
