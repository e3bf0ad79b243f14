"""Turning an error in an author's code into a line that says where to look."""

import traceback
from pathlib import Path

from bayesbook.errors import UserError
from bayesbook.locations import COURSE
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark

_NO_SUCH_FILE = (
    "students have no file {}. Put it in src/bayesbook/course/data/, and read it with "
    'bayesbook.load("{}")'
)
_UNKNOWN_NAME = (
    "a text or a function asks for {}, which is no given number, setting or derived value. Is it "
    "misspelt? A text cannot see an answer, and its literal braces must be doubled"
)


def explain(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, KeyError) and frames[-1].name == Scope.alternatives.__name__:
        return _UNKNOWN_NAME.format(error)
    cause, places = str(error), [(Path(frame.filename), frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError) and error.filename:
        cause, places = error.msg, [*places, (Path(error.filename), error.lineno)]
    if isinstance(error, FileNotFoundError):
        missing = str(error.filename or error).removesuffix(" not found.")
        cause = _NO_SUCH_FILE.format(missing, Path(missing).name)
    elif not isinstance(error, UserError):
        cause = f"{'unreadable' if isinstance(error, Remark) else type(error).__name__}: {cause}"
    for path, line in reversed(places):
        if path.is_relative_to(COURSE) and path != COURSE / "registry.py":
            return f"{path.relative_to(COURSE.parent).as_posix()}, line {line}: {cause}"
    return cause
