"""Which code may share a process with other notebooks."""

import warnings
from importlib import import_module
from types import ModuleType

import numpy as np
import pytest

from bayesbook import catalogue
from bayesbook.batch.runner import vocabulary
from bayesbook.batch.runner.ordinary import barred_after, is_ordinary
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.phrasebook import FUNCTIONS

READER = Marker(catalogue.week("week08")).reader


def ordinary(source, *lesson):
    barred = barred_after(READER.read(cell, {}) for cell in lesson)
    return is_ordinary(READER.read(source, {}).python, barred)


@pytest.mark.parametrize(
    "source",
    [
        "bikers_mean = (2 + 5) / 16",
        "bikers_reason = c",
        "bikers_words = I said that it isn't",
        "ci <- qbeta(c(0.05, 0.95), 10, 18, lower.tail = TRUE)^2",
        "import math\nfrom scipy.stats import beta as b\nprint(f'{b.cdf(math.e, 1, 2):.2f}')",
        "def f(n, by=2):\n    xs = []\n    for _ in range(n): xs.append(by)\n    return xs",
        "draws = np.random.default_rng(1).beta(3, 4, size=10)\ndraws[0] += 1\ntype = 3",
        'grader.check("bikers")',
        'hint("bikers", upto=2)',
        'grader, hint, practice = start("review", seeds={"bikers": 3})',
        "x = ((( not Python",
    ],
)
def test_what_beginners_write_is_ordinary(source):
    assert ordinary(source)


@pytest.mark.parametrize(
    "source",
    [
        "np.pi = 3",
        "np.pi += 1",
        "del np.pi",
        "for np.pi in [3]: pass",
        "[0 for np.pi in [3]]",
        "import os",
        "import numpy.lib",
        "from numpy import *",
        "from numpy import load",
        "from . import math",
        "np.load('x')",
        "np.seterr(all='raise')",
        "().__class__",
        "f'{np.__dict__}'",
        "'{0.__dict__}'.format(np)",
        "__builtins__",
        "__builtins__ = {}",
        "__builtins__ |= {}",
        "Out += 1",
        "getattr(np, 'load')",
        "eval('1')",
        "open('x', 'w')",
        "get_ipython()",
        "def f(x=vars()): pass",
        "def f(x: vars()): pass",
        "class A: pass",
        "def f(): yield",
        "try: 1\nfinally: 2",
        "with x: pass",
        "match np:\n    case object(load=f): pass",
        "await x",
        "_workbook = np",
        "lambda _workbook: 1",
        "import numpy as _workbook",
        "_workbook._question",
        "_workbook.caret = 1",
        "g = grader",
        "def f(): grader.check('bikers')",
        "grader.check(eval('1'))",
        "grader.session",
        "from bayesbook import start as begin",
        "from bayesbook.checklist import check_report as report",
        "check_report('x', run=True)",
    ],
)
def test_code_that_could_leave_a_mark_is_not(source):
    assert not ordinary(source)


def test_what_a_lesson_set_by_other_code_is_out_of_reach():
    lesson = "from os import system\nrun = system\ndef clean(): run('x')\nsafe = 3"
    reached = [name for name in ("system", "run", "clean", "safe") if ordinary(name, lesson)]
    assert reached == ["safe"]


def test_the_vocabulary_leads_to_nothing_that_can_be_changed_in_place():
    modules = {name: import_module(name) for name in vocabulary.IMPORTS}
    waiting = [*modules.items(), *FUNCTIONS.items()] + [
        (f"{name}.{each}", getattr(module, each, None))
        for name, module in modules.items()
        for each in vocabulary.IMPORTS[name]
    ]
    seen = {}
    with warnings.catch_warnings(action="ignore"):
        while waiting:
            path, value = waiting.pop(0)
            if id(value) not in seen and path.count(".") < 6:
                seen[id(value)] = path, value
                waiting += [(f"{path}.{n}", getattr(value, n, None)) for n in vocabulary.ATTRIBUTES]
    changeable = list | dict | set | bytearray | np.ndarray
    assert [path for path, value in seen.values() if isinstance(value, changeable)] == []
    packages = {v.__name__.split(".")[0] for _, v in seen.values() if isinstance(v, ModuleType)}
    assert packages == {"bayesbook", "math", "numpy", "pandas", "random", "scipy"}
