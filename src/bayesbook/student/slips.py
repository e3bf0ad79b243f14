"""Why a cell failed, in one line, with the Python form of R habits and common typing slips."""

import re
import traceback
from collections.abc import Iterable

from bayesbook.errors import UserError
from bayesbook.marking.blanks import looks_like
from bayesbook.student.source import lines_of

ARROW = "Python assigns with `=`, not `<-`: write `x = 0.618`."
CARET = "In Python `^` is not a power. Write `2**3` for two cubed."
BRACKETS = "This names a function without running it. Add brackets, as in `grader.progress()`."
_QUOTES = 'Letters and words need quotes round them, as in `"x"`.'

_R_FAMILIES = {
    "beta": "Beta(3, 4)",
    "gamma": "Gamma(5, 2)",
    "norm": "Normal(50, 7)",
    "binom": "stats.binom(20, 0.3)",
    "pois": "stats.poisson(2.5)",
}
_R_NAMES = {
    "c": "[1, 2, 3]",
    "TRUE": "True",
    "FALSE": "False",
    "NULL": "None",
    "NA": "np.nan",
    "length": "len(x)",
    "sd": "np.std(x, ddof=1)",
    "seq": "np.linspace(0, 1, 11)",
    "rep": "np.repeat(x, 3)",
    "library": "import numpy as np",
    "quantile": "np.quantile(x, [0.25, 0.75])",
    "sample": "np.random.choice(x, size=100, p=weights)",
    **{name: f"np.{name}(x)" for name in ("mean", "median", "var", "sqrt", "exp", "log")},
    **{
        prefix + family: f"{ours}.{method}"
        for family, ours in _R_FAMILIES.items()
        for prefix, method in [
            ("q", "ppf(0.25)"),
            ("p", "cdf(x)"),
            ("r", "rvs(2000)"),
            ("d", "pmf(x)" if ours.startswith("stats") else "pdf(x)"),
        ]
    },
}
# Each is tried on the failing line, followed by Python's own complaint.
_SLIPS: list[tuple[type[BaseException], str, str]] = [
    (Exception, r"^\s*[\w.]+\s*<<?-", ARROW),
    (
        SyntaxError,
        r"^\s*(?:bayesbook|quarto) +\w",
        "This is a command for a terminal. Choose **File > New > Terminal**, and type it there.",
    ),
    (SyntaxError, "[“”‘’]", 'These quotes are curly. Retype them as straight ones: `"x"`.'),
    (SyntaxError, r"\d\s*%\s*(?:$|[,)\]#])", 'Write a percentage as `0.618` or `"61.8%"`.'),
    (
        SyntaxError,
        r"\blambda\s*(?:=|<-)",
        "Python keeps the word `lambda` for itself. Use another name, as in `rate = 2.5`.",
    ),
    (Exception, r"\bset\.seed\b", "For R's `set.seed(1)`, write `np.random.seed(1)`."),
    (TypeError, r"for \^|bitwise_xor|'xor'", CARET),
    (SyntaxError, r"\.\.\.\s*[\w\"(\[]|[\w\")\]]\s*\.\.\.", "Delete the three dots as well."),
    (SyntaxError, r"\d,0\d", "Decimals take a point, as in `0.07`, and not a comma."),
    (SyntaxError, r"=\s*\d+:\d+", "For R's `1:10`, write `np.arange(1, 11)`."),
    (
        SyntaxError,
        r"(?:^|[\s=(])\.[a-z]+\(",
        "Say whose it is before the dot, as in `Beta(3, 4).mean()`.",
    ),
    (
        SyntaxError,
        "[×÷−–≈]",
        "Type `*` to multiply, `/` to divide, `-` to subtract and `=` to assign.",
    ),
    (SyntaxError, "~", "Python has no `~` for distributions: write `x = Beta(3, 4)`."),
    (SyntaxError, r"\d +to +\d", "Write an interval in brackets, with a comma: `(0.12, 0.81)`."),
    (IndentationError, "unexpected indent", "Delete the spaces at the start of the line."),
    (SyntaxError, "never closed|unmatched|does not match", "A bracket has lost its partner."),
    (SyntaxError, "incomplete input", "The cell stops too soon. Is a closing bracket missing?"),
    (SyntaxError, "unterminated", "A quotation mark has lost its partner."),
    (SyntaxError, r"=\s*[A-Za-z]+(?: +[A-Za-z]+)+\s*(?:#|$)", _QUOTES),
    (
        TypeError,
        r"(?:(?<![\w.])[\d.]+|\)) *\(.*\n.*object is not callable",
        "To multiply, write `2 * (3 + 4)`.",
    ),
    (
        TypeError,
        r"'(?:int|float|numpy\.\w+)' object is not callable",
        "A name in front of a bracket holds a number here. To multiply, write `x * (3 + 4)`. If "
        "you reused a function's name, as in `sum = 3`, pick another and restart the kernel.",
    ),
    (
        Exception,
        "[Ee]llipsis",
        "This uses an earlier answer that is still `...`. Do that one first.",
    ),
    (
        TypeError,
        r"(?:(?:quantile|percentile)\(\w+,|ppf\() *[\d.]+, *[\d.]+\)",
        "Several cut-offs go together in square brackets, as in `[0.25, 0.75]`.",
    ),
    (AttributeError, "no attribute 'sd'", "Python calls the standard deviation `.std()`."),
    (
        AttributeError,
        "'(?:str|tuple|list)' object has no attribute '(?:mode|[cp]df|ppf|rvs|interval)'"
        "|'(?:str|tuple)' object has no attribute '(?:mean|std)'",
        "To calculate with a distribution, give its family and no quotes: `x = Beta(3, 4)`.",
    ),
    (NameError, "name 'Family'", "In place of `Family`, put its name, as in `Beta(3, 4)`."),
]
_LONGEST_LINE = 2000


def explain(source: str, error: BaseException, names: Iterable[str] = ()) -> str:
    """`names` are the ones that a misspelt name might have been meant for."""
    if found := tip(source, error, names):
        return found
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, KeyboardInterrupt):
        return "It was interrupted before it finished."
    if isinstance(error, ZeroDivisionError):
        return "It divides by zero."
    return f"Python stopped with `{type(error).__name__}: {_complaint(error)}`."


def tip(source: str, error: BaseException, names: Iterable[str] = ()) -> str | None:
    """The Python form of a slip that we know, or None."""
    line = failing_line(source, error)[:_LONGEST_LINE]
    evidence = f"{line}\n{_complaint(error)}"
    for kind, pattern, advice in _SLIPS:
        if isinstance(error, kind) and re.search(pattern, evidence, re.MULTILINE):
            return advice
    if isinstance(error, NameError) and error.name:
        return _about_unknown(error.name, line, names)
    return None


def _about_unknown(name: str, line: str, names: Iterable[str]) -> str:
    if name in _R_NAMES and (name.isupper() or f"{name}(" in line):
        return f"`{name}` is R. In Python, write `{_R_NAMES[name]}`."
    if name in ("beta", "gamma", "normal", "true", "false"):
        return f"Capitals matter in Python. Did you mean `{name.title()}`?"
    if name in ("check", "check_all", "progress") and f"{name}(" in line:
        return f"Put `grader.` in front of `{name}`."
    if re.search(rf"\b(?:hint|check|practice)\(\s*{name}\b", line):
        return f'The name needs quotes round it: `"{name}"`.'
    for known in names:
        if known != name and looks_like(name, known):
            return f"Python has not met `{name}`. Did you mean `{known}`?"
    bare_word = "_" not in name and re.search(rf"=\s*{re.escape(name)}\s*(?:#|$)", line)
    if bare_word or (len(name) == 1 and re.search(rf"=\s*(?:\[|\({name}[,)])", line)):
        return _QUOTES
    return f"Python has not met `{name}`. Check its spelling, or run the cell above that sets it."


def failing_line_number(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError):
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    in_cells = (line for frame, line in frames if frame.f_globals is frame.f_locals)
    return next(in_cells, None)


def failing_line(source: str, error: BaseException) -> str:
    lines, number = lines_of(source), failing_line_number(error)
    return lines[number - 1] if number and number <= len(lines) else source


def _complaint(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return " ".join(re.sub(r"`| at 0x\w+", "", str(text)[:200]).split())
