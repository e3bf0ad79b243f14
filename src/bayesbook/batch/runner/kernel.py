"""Stands in for the student's Jupyter kernel, and for what the set-up cell puts in it."""

import ast
import io
import sys
from importlib import import_module
from typing import Any

import numpy as np
from scipy import stats

import bayesbook
from bayesbook import Beta, Gamma, Normal, course, plots
from bayesbook.batch.runner import randomness
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.batch.runner.shell import new_shell
from bayesbook.student.source import lines_of

Namespace = dict[str, Any]


class Grader:
    """Records the variables at each check. They are marked once the cell has ended."""

    def __init__(self, namespace: Namespace) -> None:
        self._namespace = namespace
        self.checks: dict[str, Namespace] = {}

    def check(self, question: object, *arguments: object, **options: object) -> None:
        self.checks[str(question)] = dict(self._namespace)

    def check_all(self) -> None:
        pass


class Output(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    encoding = "utf-8"
    characters = 0

    def write(self, text: str) -> int:
        self.characters += len(text)
        return len(text)


class Kernel:
    def __init__(self) -> None:
        self._shell = new_shell()
        self.namespace: Namespace = self._shell.user_ns
        self.grader = Grader(self.namespace)
        self.output = Output()
        self.lesson_cells: tuple[str, ...] = ()
        """The cells that have been run before any of the student's."""
        plots.switch_off()
        vars(bayesbook)["start"] = self._start
        self.namespace.update(np=np, stats=stats, Beta=Beta, Gamma=Gamma, Normal=Normal)
        self.namespace.update(zip(("grader", "hint", "practice"), self._start(), strict=True))

    def prepare(self, lesson: Lesson) -> None:
        for library in lesson.libraries:
            import_module(library)
        _skip_layout()
        randomness.fix_numpy()
        for problem in map(course.problem, lesson.exercises):
            self.run("\n".join(problem.provided()))
        errors = [self.run(source) for source in lesson.cells]
        if not any(errors):
            self.lesson_cells = lesson.cells

    def run(self, source: str) -> BaseException | None:
        """Runs one cell, and returns what it raised."""
        if "grader.check" in source:
            self.namespace["grader"] = self.grader
        self.output.characters = 0
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.output
        try:
            self._execute("\n".join(lines_of(source)))
        except BaseException as error:
            return error
        finally:
            sys.stdout, sys.stderr = streams
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")
        return None

    def _execute(self, source: str) -> None:
        """Plain Python skips IPython, which takes far longer than most cells do."""
        try:
            statements, shown = _compile(source)
        except SyntaxError:
            plain = False
        else:
            plain = source.strip() not in self._shell.magics_manager.magics["line"]
        if not plain:
            self._shell.run_or_raise(source)
            return
        exec(statements, self.namespace)
        if shown and (value := eval(shown, self.namespace)) is not None:
            self.namespace["_"] = value

    def _start(self, *arguments: object, **options: object) -> tuple[object, ...]:
        return self.grader, _do_nothing, _do_nothing


def _compile(source: str) -> tuple[Any, Any]:
    """The cell's statements, and its closing expression if it has one."""
    tree = ast.parse(source, "<cell>")
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        return compile(tree, "<cell>", "exec"), None
    tree.body.pop()
    return compile(tree, "<cell>", "exec"), compile(ast.Expression(last.value), "<cell>", "eval")


def _skip_layout() -> None:
    """Figures are built, since code may use what they return, but never laid out or shown."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        vars(pyplot)["show"] = pyplot.Figure.tight_layout = _do_nothing


def _do_nothing(*arguments: object, **options: object) -> None:
    pass
