"""`practice()`, which turns its cell into a fresh problem, and the magic that checks that cell."""

import ast
from collections.abc import Callable, Iterator

from IPython.display import Markdown, display

from bayesbook import course
from bayesbook.course_files import with_pictures
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.notebook import tips
from bayesbook.notebook.coach import Coach
from bayesbook.notebook.grader import log_faults
from bayesbook.notebook.hints import Hints
from bayesbook.notebook.hooks import Hooks
from bayesbook.notebook.practice_cell import PracticeCell
from bayesbook.notebook.reader.text import parsed
from bayesbook.notebook.session import CellOutcome, Session
from bayesbook.render.cards import Shown, card_html, card_text, note, standing
from bayesbook.render.pictures import pictures_for
from bayesbook.student import choosing
from bayesbook.student.history import History
from bayesbook.student.record import Attempt, Record


class Practice:
    """Run `practice()` in a cell of its own, and the cell turns into a fresh problem.

    Name an exercise, a topic or a week, as in `practice(3)` for week 3. With no name,
    you get what you most need. The same `seed` gives the same numbers.
    """

    def __init__(self, session: Session, record: Record | None, hooks: Hooks | None) -> None:
        self._session, self._record, self._hooks = session, record, hooks
        self._hints, self._coach = Hints(), Coach()
        self._offered: set[str] = set()
        if hooks:
            register: Callable[..., None] = hooks.shell.register_magic_function
            register(self._check_cell, "cell", "practice")

    def __repr__(self) -> str:
        return "Add brackets to get a fresh problem: practice()"

    def __call__(self, what: str | int | None = None, seed: int | None = None) -> Problem | None:
        """Outside a notebook there is no cell to replace, so the problem is returned."""
        if self._record is None:
            return None
        if self._hooks is None:
            return self._choose(what, seed)[0]
        try:
            comments = _comments_beside_call(self._hooks.running_source)
            problem, why = self._choose(what, seed)
            cell = PracticeCell(problem)
        except UserError as error:
            display(note("No problem set", str(error)))
            return None
        self._hooks.shell.set_next_input(cell.source(comments), replace=True)
        if why:
            display(note("Why this one", why))
        display(_prompt(cell))
        return None

    def _choose(self, what: object, seed: int | None) -> tuple[Problem, str]:
        assert self._record
        history, sheet = History(self._record.attempts()), self._session.marker.sheet
        among = history.on_offer(sheet) if what is None else choosing.named(what)
        exercise, why = choosing.most_needed(history, among, self._offered)
        self._offered.add(exercise.id)
        if seed is None:
            problem = choosing.fresh_problem(exercise, history)
        else:
            problem = course.variant(exercise.id, seed)
        return problem, why if len(among) > 1 else ""

    def _check_cell(self, heading: str, body: str) -> None:
        """Show a practice problem, and check the answers in the cell."""
        if not (self._hooks and self._record):
            return
        try:
            cell = PracticeCell.headed(heading)
        except UserError as error:
            display(note("Not checked", str(error)))
            return
        display(_prompt(cell))
        outcomes = cell.run(body, self._session, self._hooks.shell.transform_cell)
        feedback = cell.session.mark(cell.problem.exercise.id)
        self._record.add(Attempt.of(self._session.marker.sheet.name, cell.problem.seed, feedback))
        log_faults(cell.session, self._record)
        if outcomes and outcomes[-1].value is not None:
            display(outcomes[-1].value)
        for outcome in outcomes:
            for heading, message in self._notes_on(outcome, cell.session):
                display(note(heading, cell.as_shown(message)))
        self._show_hints(cell, feedback)
        display(_card(cell, feedback))

    def _show_hints(self, cell: PracticeCell, feedback: Feedback) -> None:
        """Earlier hints stay in view until their part is right."""
        problem = cell.problem
        name, count = self._hints.latest.get((problem.exercise.id, problem.seed), ("", 0))
        if cell.hints_wanted:
            display(self._hints.next_for(problem, feedback, cell.as_shown, cell.hints_wanted[0]))
        elif count and feedback.parts[name].status is not Status.CORRECT:
            display(self._hints.next_for(problem, feedback, cell.as_shown, name, upto=count))

    def _notes_on(self, outcome: CellOutcome, session: Session) -> Iterator[tuple[str, str]]:
        """The card explains an answer's line that failed, so that is not repeated."""
        reading, _, error = outcome
        if not error:
            yield from self._coach.notes_on(outcome, session)
        elif not reading.sets & session.marker.names:
            line = tips.failing_line(reading.source, error).strip()[:80].replace("`", "")
            cause = tips.explain(reading.source, error, session.marker.names)
            yield "This line failed", f"`{line}`\n{cause}"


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
            footer = f"All that is left is to put it in your own words.\n{footer}"
    drawn = pictures_for(cell.problem, feedback)
    pictures = {cell.as_shown(name): picture for name, picture in drawn.items()}
    shown = cell.shown_feedback(feedback)
    html = card_html(shown, pictures, footer, cell.problem, cell.as_shown)
    return Shown(html, card_text(shown, footer))
