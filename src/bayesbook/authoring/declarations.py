"""Faults in how an exercise is written down, found before anything is marked."""

import inspect
import re
from collections.abc import Iterator, Sequence

from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.mistakes import Mistake
from bayesbook.marking.syllabus import Move, Topic

_GIVES_A_VALUE = re.compile(r"^ +(?:return|yield) |\blambda\b", re.MULTILINE)


def faults_in_declaration(exercise: Exercise) -> Iterator[str]:
    yield from (f"{exercise.id}: {fault}" for fault in _faults_in_heading(exercise))
    for part in exercise.parts:
        yield from (f"{part.name}: {fault}" for fault in _faults_in_part(part))


def _faults_in_heading(exercise: Exercise) -> Iterator[str]:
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


def _faults_in_part(part: Part) -> Iterator[str]:
    if not isinstance(part.kind, Kind):
        yield "`asks` takes a kind first, with its brackets, as in Number()"
    if not part.prompt:
        yield "give its function a docstring, which is the prompt"
    if part.judged and not 2 <= len(part.hints) <= 3:
        yield "give it a list of two or three hints"
    for mistake in part.mistakes:
        if not isinstance(mistake, Mistake):
            yield f"put @misconception or @advice above {getattr(mistake, '__name__', mistake)}"
        elif not mistake.template:
            yield f"give {mistake.function.__name__} a docstring, which is its message"
        elif not _GIVES_A_VALUE.search(inspect.getsource(mistake.function)):
            yield f"{mistake.function.__name__} has no `return`, so it can never be recognised"
