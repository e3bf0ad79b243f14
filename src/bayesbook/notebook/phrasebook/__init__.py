"""The lectures' R functions: what each gives, and how this workbook's Python says the same.

Names are as Python can spell them: `set_seed`, `lower_tail`, `lambda_`, `from_`.
"""

import ast
from collections.abc import Callable, Mapping
from types import MappingProxyType

from bayesbook.notebook.phrasebook import distributions, summaries, vectors
from bayesbook.notebook.phrasebook.forms import Translator
from bayesbook.notebook.phrasebook.tips import tip_for

__all__ = ["FUNCTIONS", "python_form", "tip_for"]

_PHRASES = {
    phrase.name: phrase for phrase in (*vectors.PHRASES, *summaries.PHRASES, *distributions.PHRASES)
}

FUNCTIONS: Mapping[str, Callable[..., object]] = _PHRASES


def python_form(call: ast.Call, namespace: Mapping[str, object] = MappingProxyType({})) -> str:
    """The same call in Python that runs after the set-up cell. A faulty call comes back as it is.

    `namespace` holds the student's names. It says which functions are their own, and whether an
    argument is a number, a list or a distribution. Without it, a name is taken to hold numbers.
    """
    return Translator(_PHRASES, namespace).source_of(call)
