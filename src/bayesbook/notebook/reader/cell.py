"""Reading a whole cell."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from numbers import Real

from bayesbook.marking.blanks import looks_like
from bayesbook.marking.judge import Unusable
from bayesbook.notebook import tips
from bayesbook.notebook.phrasebook import FUNCTIONS
from bayesbook.notebook.reader.answers import AnswerLine, Value, answer_line, typed_in, value_of
from bayesbook.notebook.reader.beside import is_prose, stray_answer
from bayesbook.notebook.reader.meaning import Question, is_hedge
from bayesbook.notebook.reader.names import Names
from bayesbook.notebook.reader.r_syntax import with_r_names
from bayesbook.notebook.reader.reading import Reading, Step
from bayesbook.notebook.reader.statements import Statement, statement, statements_of
from bayesbook.notebook.reader.text import HELPER

_CELL_MAGIC = re.compile(r"\s*%%(\w*).*\n?")
_STARTS_WITH_A_CALL = re.compile(r"\w+ *\(")
_RUN_THEIR_BODY = ("time", "capture", "prun")
_MENTION = re.compile(r"(?m)^[ \t]*(?:(\w+) *==|# *(\w+) *(?:=|<-)|print *\( *(\w+) *=[^=])")
_HEDGE = "This gives two answers, joined by `and` or `or`. Keep the one that you mean."


class CellReader:
    """`kinds` gives the kind of each of a notebook's answers, and `question` what it asks."""

    def __init__(self, kinds: Mapping[str, str], question: Callable[[str], Question]) -> None:
        self._kinds, self._question = kinds, question
        self._remembered = lru_cache(maxsize=256)(self._read)
        self._answers_in = lru_cache(maxsize=256)(self._answers_named)

    def read(
        self,
        source: str,
        variables: Mapping[str, object],
        home_of: str | None = None,
        is_given_elsewhere: Callable[[str], bool] = lambda name: False,
    ) -> Reading:
        """`home_of` is the answer whose stub the cell held when it was handed out."""
        words = _words_in(source)
        names = tuple([(w, _likeness(variables[w])) for w in words if w in variables])
        elsewhere = frozenset(filter(is_given_elsewhere, self._answers_in(source, home_of)))
        return self._remembered(source, names, home_of, elsewhere)

    def _answers_named(self, source: str, home_of: str | None) -> list[str]:
        return [name for name in self._kinds if name in _words_in(source) or name == home_of]

    def _read(
        self,
        source: str,
        names: tuple[tuple[str, object], ...],
        home_of: str | None,
        given_elsewhere: frozenset[str],
    ) -> Reading:
        if magic := _CELL_MAGIC.match(source):
            body = source[magic.end() :] if magic[1] in _RUN_THEIR_BODY else ""
            inner = self._read(body, names, None, given_elsewhere)
            return replace(inner, source=source, python=source, is_magic=True)
        statements = statements_of(source, self._kinds)
        lines = [answer_line(each, self._kinds) for each in statements]
        filled = self._filled(statements, lines)
        misplaced = self._mentioned(source, filled)
        stubs = {place: line.name for place, line in enumerate(lines) if line and not line.typed}
        if home_of and not stubs and not filled and home_of not in misplaced:
            stubs = {-1: home_of}
        dropped = set()
        for place, name in stubs.items():
            if name in filled or name in given_elsewhere:
                dropped.add(place)
            else:
                dropped |= self._find_stray(place, name, statements, lines, misplaced)
        scope, steps = dict(names), []
        own = {name for each in statements for name in each.names.defines}
        holds_answers = bool(filled) or any(lines)
        for place, (each, line) in enumerate(zip(statements, lines, strict=True)):
            if place in dropped:
                steps.append(Step(each, f"pass{each.breaks}", Names()))
                continue
            steps.append(_with_r_names(self._step(each, line, scope, holds_answers), own, scope))
            scope |= dict.fromkeys(steps[-1].names.sets | each.names.defines, _to_be(each))
        python = "".join(step.python for step in steps)
        # IPython would take a cell of one line, such as R's `rep(1, 3)`, for its magic %rep.
        python += "\n\n" if statements[0].tree and _STARTS_WITH_A_CALL.match(python) else ""
        return Reading(source, python, tuple(steps), misplaced)

    def _filled(self, statements: list[Statement], lines: list[AnswerLine | None]) -> set[str]:
        """The answers that the cell gives anything but dots."""
        by_other_code = (
            each.names.sets for each, line in zip(statements, lines, strict=True) if not line
        )
        typed = {line.name for line in lines if line and line.typed}
        return typed.union(*by_other_code) & self._kinds.keys()

    def _find_stray(
        self,
        place: int,
        name: str,
        statements: list[Statement],
        lines: list[AnswerLine | None],
        misplaced: dict[str, Unusable],
    ) -> set[int]:
        """Moves a stray answer into `lines`, or notes it. Returns the places that it empties."""
        later = (n for n in range(place + 1, len(lines)) if lines[n])
        start = place + 1 if sum(map(bool, lines)) > 1 else 0
        around = [n for n in range(start, next(later, len(lines))) if n != place]
        others = [statements[n] for n in around]
        if any(looks_like(other, name) for each in others for other in each.names.sets - {name}):
            return set()  # Marking points out the misspelt name.
        stub = statements[place] if place >= 0 else None
        question = self._question(name)
        stray = stray_answer(question, stub, others, self._kinds)
        if stray is None or not stray.is_plain:
            if stray:
                misplaced.setdefault(name, Unusable(tips.put_after(name), stray.typed))
            return set()
        at = statements.index(stray.at) if stray.at else max(place, 0)
        lines[at] = AnswerLine(name, stray.typed)
        prose = {n for n in around if not statements[n].tree} if question.is_words else set()
        return {place, *prose} - {at}

    def _step(
        self,
        found: Statement,
        line: AnswerLine | None,
        names: Mapping[str, object],
        holds_answers: bool,
    ) -> Step:
        if line is None:
            trouble = _HEDGE if self._hedges(found) else None
            if found.error and holds_answers:
                # The lines above it still run, as they would before any other error.
                trouble = tips.explain(found.code, found.error)
            python = _refusal(trouble, found) if trouble else found.python
            return Step(found, python, found.names, value=Value(trouble=trouble))
        name, sets = line.name, frozenset([line.name])
        if not line.typed:
            return Step(found, f"{name} = ...{found.breaks}", Names(sets), name, is_stub=True)
        typed = typed_in(found, line.typed)
        value = value_of(typed, self._question(name), names)
        if value.trouble:
            return Step(found, _refusal(value.trouble, found), Names(sets), name, value)
        if value.python is None:
            python = f"{name} = {HELPER}.read({name!r}, {value.text!r}){found.breaks}"
            return Step(found, python, Names(sets), name, value)
        python = f"{name} = {value.python}"
        python += "\n" * (len(found.breaks) - python.count("\n"))
        names_used = replace(typed.names, sets=sets)
        return Step(found, python, names_used, name, value)

    def _hedges(self, found: Statement) -> bool:
        return any(name in self._kinds for name in found.names.sets) and any(
            isinstance(node, ast.Assign | ast.AnnAssign) and is_hedge(node)
            for node in (found.tree.body if found.tree else ())
        )

    def _mentioned(self, source: str, filled: set[str]) -> dict[str, Unusable]:
        """Answers that are compared, commented out or printed, where they should be set."""
        found = {}
        for mention in _MENTION.finditer(source):
            name = mention[mention.lastindex or 0]
            typed = source[mention.start() :][:200].partition("\n")[0].strip()
            if name in self._kinds and name not in filled and "..." not in typed:
                found[name] = Unusable(tips.not_set(name), typed)
        return found


def is_own_words(source: str) -> bool:
    """Whether a code cell holds sentences, and no Python."""
    return is_prose(statement(source.strip()))


def _refusal(trouble: str, found: Statement) -> str:
    return f"{HELPER}.refuse({trouble!r}){found.breaks}"


def _with_r_names(step: Step, own: set[str], names: Mapping[str, object]) -> Step:
    if not step.is_python:
        return step
    # In R, `mean = mean(x)` leaves the function alone.
    functions = {name for name in step.names.uses if callable(names.get(name))}
    targets = step.names.sets - FUNCTIONS.keys()
    python, r_names = with_r_names(step.python, own | functions | targets)
    return replace(step, python=python, r_names=tuple(r_names)) if r_names else step


@lru_cache(maxsize=2048)
def _words_in(source: str) -> dict[str, None]:
    return dict.fromkeys(re.findall(r"[^\W\d]\w*", source))


def _likeness(value: object) -> object:
    """All that a reading depends on: whether a name holds picks, a number or a function."""
    if isinstance(value, (str, list, tuple, set)):
        return ""
    if isinstance(value, (int, float, Real)):
        return 0
    return callable if callable(value) else None


def _to_be(found: Statement) -> object:
    """The likeness of what a statement will set, for the later lines of its cell."""
    match found.tree:
        case ast.Module([ast.Assign(value=ast.Constant(str()) | ast.List() | ast.Tuple())]):
            return ""
    return 0
