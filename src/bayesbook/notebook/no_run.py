"""Verdicts on a saved notebook with none of its code run: from plain answers, and from cards."""

import ast
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.judge import Unusable
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import arguments_of
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.notebook.card_record import RecordedPart, records_in
from bayesbook.notebook.counting import Answers
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.own_names import LIBRARIES
from bayesbook.notebook.plain_values import NotPlain, plain_value
from bayesbook.notebook.reader import Step
from bayesbook.notebook.reader.text import parsed
from bayesbook.notebook.rerun import Rerun
from bayesbook.notebook.saved import Job, Result
from bayesbook.notebook.session import Place, Session
from bayesbook.notebook.tries import first_tries

_NEEDS_RUN = Verdict(
    Status.NEEDS_RUN,
    "This answer needs a run to be checked, and no saved check matches it. Run its cell and the "
    "exercise's check, then save.",
)
_NOT_KNOWN = Unusable("Not known without a run.")
_STANDS_ALONE = (Status.BLANK, Status.UNREADABLE)
_LONGEST_QUOTE = 120
_UNSET = object()


@dataclass(frozen=True)
class NotWorkedOut:
    """Stands in for a value that only running the cell would give."""

    typed: str = ""
    origin: str = ""


def read_without_running(job: Job) -> Result:
    session = _ReadingSession(job)
    rerun = Rerun(session, job.cells)
    for index in rerun.code_cells:
        session.pass_through(job.cells[index].source, rerun.place(index))
    exercises = rerun.finish()
    return Result(
        exercises, tuple(rerun.text_cell_notes()), first_tries(job), session.take_faults()
    )


class _ReadingSession(Session):
    def __init__(self, job: Job) -> None:
        super().__init__(shared_marker(job.sheet), dict(LIBRARIES))
        self._exercises = [entry.id for entry in job.sheet.exercises]
        self._records = list(records_in(cell.record for cell in job.cells))

    def pass_through(self, source: str, place: Place) -> None:
        """Does to the session what running the cell would, as far as that can be told."""
        reading = self.read(source, place)
        run = self.begin(reading, place)
        # Python refuses the whole of a cell that it cannot parse.
        errors = (step.source.error for step in reading.steps if not step.is_python)
        error: BaseException | None = next(filter(None, errors), None)
        failed_at, is_reached = None, not reading.is_magic
        for step in () if error else reading.steps:
            if step.value.trouble:
                error, failed_at = UserError(step.value.trouble), step.source.line
                break
            is_reached = self._take(step, is_reached)
        self.end(run, error, failed_at=failed_at)
        for name in reading.touches & self.marker.names:
            if isinstance(value := self.namespace.get(name), NotWorkedOut):
                self.namespace[name] = replace(value, origin=self.origins.of(name))

    def _take(self, step: Step, is_reached: bool) -> bool:
        """Returns whether the next step is sure to be reached."""
        for exercise_id in _checks_in(step.python):
            if exercise_id in self._exercises:
                self.check(exercise_id)
            for each in self._exercises if exercise_id is None else ():
                self.check(each, is_own=False)
        is_single = is_reached and len(step.names.touches) <= 1
        if is_single and (values := self._plainly_set_by(step)) is not None:
            self.namespace.update(values)
            return True
        unknown = step.names.touches | (step.names.defines - _imported_as_usual(step.python))
        self.namespace.update(
            dict.fromkeys(unknown, NotWorkedOut(step.source.code[:_LONGEST_QUOTE]))
        )
        return False

    def _plainly_set_by(self, step: Step) -> dict[str, object] | None:
        if step.answer and step.value.text is not None:
            # `choice = b` is a letter only if `b` turns out not to hold one.
            if any(isinstance(self.namespace.get(n), NotWorkedOut) for n in step.source.names.uses):
                return None
            return {step.answer: self.marker.question(step.answer).value_of(step.value.text)}
        for name in step.names.uses:
            if self.namespace.get(name, _UNSET) is not LIBRARIES.get(name, _UNSET):
                return _assigned_by(step.python, self.namespace)
        return _assigned_anywhere_by(step.python)

    def mark_answers(self, exercise_id: str, answers: Answers) -> Feedback:
        unknown = {
            name: value for name, value in answers.items() if isinstance(value, NotWorkedOut)
        }
        if not unknown:
            return super().mark_answers(exercise_id, answers)
        problem = self.marker.problem(exercise_id)
        cards = {name: self._card_for(name, problem, each.origin) for name, each in unknown.items()}
        kept = {name: card.value for name, card in cards.items() if card and card.value is not None}
        known = {**answers, **dict.fromkeys(unknown, _NOT_KNOWN), **kept}
        feedback = super().mark_answers(exercise_id, known)
        if not (lost := (unknown.keys() - kept.keys()) & feedback.parts.keys()):
            return feedback
        verdicts = dict(feedback.parts)
        for name, inputs in _inputs_of(problem.exercise).items():
            if name in lost or (inputs & lost and verdicts[name].status not in _STANDS_ALONE):
                typed = unknown[name].typed if name in lost else verdicts[name].read
                verdict = self._saved_verdict(name, inputs, problem, unknown)
                verdicts[name] = verdict or replace(_NEEDS_RUN, read=typed)
        return Feedback(exercise_id, verdicts)

    def _saved_verdict(
        self, name: str, inputs: Set[str], problem: Problem, unknown: Mapping[str, NotWorkedOut]
    ) -> Verdict | None:
        """From one card that saw this answer, and all that it rests on, as they are now."""
        if self.marker.sheet.is_outdated(problem.exercise.id, problem.stamp):
            return None
        wanted = {each: self.origins.of(each) for each in {name, *inputs}}
        if any(each.origin != wanted.get(n, each.origin) for n, each in unknown.items()):
            return None
        for record in reversed(self._records):
            seen = {n: (record[n].seed, record[n].origin) for n in wanted if n in record}
            if wanted[name] and seen == {n: (problem.seed, origin) for n, origin in wanted.items()}:
                card = record[name]
                return Verdict(card.status, card.message, card.mistake or None, card.read)
        return None

    def _card_for(self, name: str, problem: Problem, origin: str) -> RecordedPart | None:
        entries = (record[name] for record in reversed(self._records) if name in record)
        same = (each for each in entries if (each.seed, each.origin) == (problem.seed, origin))
        return next(same, None) if origin else None


@cache
def _inputs_of(exercise: Exercise) -> dict[str, set[str]]:
    """The earlier answers that each part's verdict can depend on."""
    inputs: dict[str, set[str]] = {}
    name_of = {part.key: part.name for part in exercise.parts}
    for part in exercise.parts:
        keys = {*arguments_of(part.reference)} if part.reference else set()
        keys.update(*(mistake.needs for mistake in part.mistakes))
        keys.update([part.sampling.draws] if part.sampling else [])
        direct = {name_of[key] for key in keys & name_of.keys()} & inputs.keys()
        inputs[part.name] = direct.union(*(inputs[name] for name in direct))
    return inputs


def _assigned_by(python: str, names: Mapping[str, object]) -> dict[str, object] | None:
    """None unless the statement is plain."""
    match parsed(python):
        case ast.Module([ast.Assign([ast.Name(name)], value)]):
            with suppress(NotPlain):
                return {name: plain_value(value, names)}
        case ast.Module([] | [ast.Pass()]):
            return {}
    return None


@lru_cache(maxsize=2048)
def _assigned_anywhere_by(python: str) -> dict[str, object] | None:
    """For a statement that uses none of the student's own names, and so is the same for all."""
    return _assigned_by(python, LIBRARIES)


@lru_cache(maxsize=2048)
def _checks_in(python: str) -> tuple[str | None, ...]:
    """The exercise that each check names, with None for `check_all()`."""
    found: list[str | None] = []
    for node in ast.walk(parsed(python) or ast.Pass()) if "check" in python else ():
        match node:
            case ast.Call(ast.Attribute(ast.Name("grader"), "check"), [ast.Constant(str(name))]):
                found.append(name)
            case ast.Call(ast.Attribute(ast.Name("grader"), "check_all")):
                found.append(None)
    return tuple(found)


@lru_cache(maxsize=2048)
def _imported_as_usual(python: str) -> frozenset[str]:
    """Names that the statement gives the same meaning as the set-up cell does."""
    match parsed(python):
        case ast.Module([ast.Import([ast.alias("numpy", "np")])]):
            return frozenset(["np"])
        case ast.Module([ast.ImportFrom("bayesbook" | "bayesbook.models", names)]):
            return frozenset(LIBRARIES.keys() & {each.name for each in names if not each.asname})
    return frozenset()
