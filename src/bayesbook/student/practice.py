"""`practice()`, which turns its cell into a fresh problem, and the magic that checks that cell."""

import ast
from collections.abc import Callable

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import Markdown, display

from bayesbook import course
from bayesbook.catalogue import Sheet
from bayesbook.course_files import with_pictures
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.render.cards import Shown, card_html, card_text, note, standing
from bayesbook.render.pictures import pictures_for
from bayesbook.student import choosing
from bayesbook.student.grader import being_graded
from bayesbook.student.hints import Hints
from bayesbook.student.history import History
from bayesbook.student.kernel_hooks import running_cell
from bayesbook.student.practice_cell import PracticeCell
from bayesbook.student.record import Attempt, Record
from bayesbook.student.source import parsed


class Practice:
    """Run `practice()` in a cell of its own, and the cell turns into a fresh problem.

    Name an exercise, a topic or a week, as in `practice("bikers")` or `practice(8)`. With no name,
    you get what you most need. The same `seed` gives the same numbers.
    """

    def __init__(self, sheet: Sheet, record: Record, shell: InteractiveShell | None) -> None:
        self._sheet, self._record, self._shell = sheet, record, shell
        self._hints = Hints()
        self._offered: set[str] = set()
        if shell:
            register: Callable[..., None] = shell.register_magic_function
            register(self._check_cell, "cell", "practice")

    def __repr__(self) -> str:
        return "Add brackets to get a fresh problem: practice()"

    def __call__(self, what: str | int | None = None, seed: int | None = None) -> Problem | None:
        """Outside a notebook there is no cell to replace, so the problem is returned."""
        if self._shell is None:
            return self._choose(what, seed)[0]
        if being_graded():
            return None
        try:
            comments = _comments_beside_call(running_cell(self._shell))
            problem, why = self._choose(what, seed)
            cell = PracticeCell(problem)
        except UserError as error:
            display(note("No problem set", str(error)))
            return None
        self._shell.set_next_input(cell.source(comments), replace=True)
        if why:
            display(note("Why this one", why))
        display(_prompt(cell))
        return None

    def _choose(self, what: object, seed: int | None) -> tuple[Problem, str]:
        history = History(self._record.attempts())
        among = history.on_offer(self._sheet) if what is None else choosing.named(what)
        exercise, why = choosing.most_needed(history, among, self._offered)
        self._offered.add(exercise.id)
        if seed is None:
            problem = choosing.fresh_problem(exercise, history)
        else:
            problem = course.variant(exercise.id, seed)
        return problem, why if len(among) > 1 else ""

    def _check_cell(self, heading: str, body: str) -> None:
        """Show a practice problem, and check the answers in the cell."""
        assert self._shell
        if being_graded():
            return
        try:
            cell = PracticeCell.headed(heading)
        except UserError as error:
            display(note("Not checked", str(error)))
            return
        display(_prompt(cell))
        feedback, value = cell.run(body, self._shell.user_ns, self._shell.transform_cell)
        self._record.add(Attempt.of(self._sheet.name, cell.problem.seed, feedback))
        if value is not None:
            display(value)
        for failure in cell.failures:
            display(note("This line failed", cell.as_shown(failure)))
        display(_card(cell, feedback))
        if cell.wants_hint:
            display(self._hints.next_for(cell.problem, feedback, cell.as_shown))


def _comments_beside_call(source: str) -> list[str]:
    """A cell is replaced only where that loses nothing."""
    match parsed(source.strip()):
        case ast.Module([ast.Expr(ast.Call(ast.Name("practice")))]):
            return [line[line.index("#") :] for line in source.splitlines() if "#" in line]
    raise UserError(
        "`practice()` replaces its cell with the problem, and this cell holds other code of yours. "
        "Move it to a new cell of its own."
    )


def _prompt(cell: PracticeCell) -> Markdown:
    problem = cell.problem
    prompt = with_pictures(cell.as_shown(problem.prompt))
    return Markdown(f"#### Practice: {problem.exercise.title}\n\n{prompt}")


def _card(cell: PracticeCell, feedback: Feedback) -> Shown:
    judged = (feedback.parts[part.name] for part in cell.problem.exercise.parts if part.judged)
    footer = "Stuck? Add `hint()` as the last line of this cell, and run it again."
    if all(verdict.status is Status.CORRECT for verdict in judged):
        footer = "For the next problem, run `practice()` in a new cell."
        if standing(feedback) != "Done":
            footer = f"All that is left is to put it in your own words. {footer}"
    drawn = pictures_for(cell.problem, feedback)
    pictures = {cell.as_shown(name): picture for name, picture in drawn.items()}
    shown = cell.shown_feedback(feedback)
    return Shown(card_html(shown, pictures, footer), card_text(shown, footer))
