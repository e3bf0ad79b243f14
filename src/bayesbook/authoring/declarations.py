"""Slips in how an exercise is written down, found before anything is marked."""

import inspect
import re
from collections.abc import Iterator, Sequence

from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.syllabus import Move, Topic
from bayesbook.marking.traps import Trap

_GIVES_A_VALUE = re.compile(r"^ +(?:return|yield) |\blambda\b", re.MULTILINE)


def slips_in(exercise: Exercise) -> Iterator[str]:
    yield from (f"{exercise.id}: {slip}" for slip in _slips_in_heading(exercise))
    for part in exercise.parts:
        yield from (f"{part.name}: {slip}" for slip in _slips_in_part(part))


def _slips_in_heading(exercise: Exercise) -> Iterator[str]:
    if not exercise.id.isidentifier():
        yield "the id begins each answer's name, so make it one word"
    if not isinstance(exercise.topic, Topic):
        yield "take its topic from course/topics.py, as in topic=topics.BETA_BINOMIAL"
    if not isinstance(exercise.move, Move):
        yield f"its move must be one of {', '.join(f'Move.{move.name}' for move in Move)}"
    if not any(part.judged for part in exercise.parts):
        yield "needs at least one judged part"
    for name, candidates in exercise.vary.items():
        if name not in exercise.given:
            yield f"`vary` names {name!r}, which is not in `given`"
        if not (callable(candidates) or isinstance(candidates, Sequence)):
            yield f"`vary` needs a list, a range or a function for {name!r}"


def _slips_in_part(part: Part) -> Iterator[str]:
    if not isinstance(part.kind, Kind):
        yield "`asks` takes a kind first, with its brackets, as in Number()"
    if not part.prompt:
        yield "give its function a docstring, which is the prompt"
    if part.judged and not 2 <= len(part.hints) <= 3:
        yield "give it a list of two or three hints"
    for trap in part.traps:
        if not isinstance(trap, Trap):
            yield f"put @misconception or @advice above {getattr(trap, '__name__', trap)}"
        elif not trap.template:
            yield f"give {trap.function.__name__} a docstring, which is its message"
        elif not _GIVES_A_VALUE.search(inspect.getsource(trap.function)):
            yield f"{trap.function.__name__} has no `return`, so it can never be recognised"
