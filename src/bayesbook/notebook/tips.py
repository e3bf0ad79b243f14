"""Why a cell failed, in one line, with the Python for R that we don't read."""

import re
import traceback
from collections.abc import Iterable

from bayesbook.errors import UserError
from bayesbook.marking.blanks import looks_like
from bayesbook.notebook.phrasebook import FUNCTIONS, tip_for

BRACKETS = "This names a function without running it. Add brackets, as in `grader.progress()`."
MIXED = "I could not read this line. Write only the answer after the `=`."
ARROW = (
    "Here Python takes `<-` for less than minus, and stores nothing. Write `=`. Python counts "
    "from 0, so R's `x[1] <- 5` is `x[0] = 5`."
)
FROM_ZERO = "Python counts from 0, so R's `x[1]` is `x[0]` here, and `x[1]` is the second entry."
_QUOTES = 'Letters and words need quotes around them, as in `"x"`.'

# Each is tried on the failing line, followed by Python's own complaint.
_TIPS: list[tuple[type[BaseException], str, str]] = [
    (
        Exception,
        r"\bfunction *\(",
        "For R's `f <- function(x) x + 1`, write `def f(x): return x + 1`.",
    ),
    (
        SyntaxError,
        r"^\s*(?:for|if|while) *\(.*\{",
        "Python has no `{ }`. Write `for i in range(1, 11):` or `if x > 0:`, and indent the lines "
        "under it.",
    ),
    (
        Exception,
        r"\bbinom\.test\(",
        "For R's `binom.test(8, 24, 0.5)`, write `stats.binomtest(8, 24, 0.5)`. Then add `.pvalue` "
        "or `.proportion_ci(0.95)`.",
    ),
    (SyntaxError, r"\w\$[A-Za-z]", 'For R\'s `table$column`, write `table["column"]`.'),
    (SyntaxError, r"\b\d+L\b", "For R's `10L`, write `10`."),
    (SyntaxError, r"%>%|\|>", "Python has no pipe. For R's `x |> mean()`, write `mean(x)`."),
    (SyntaxError, r"%%|%/%", "For R's `7 %% 2` and `7 %/% 2`, write `7 % 2` and `7 // 2`."),
    (SyntaxError, r"[\w)] *-> *\w+ *$", "Put the name first, as in `x = 0.618`."),
    (
        NameError,
        r"^\s*(\w+)\.[\w.]+ *(?:<-|=[^=]).*\n.*'\1'",
        "A name can't hold a dot in Python. For `post.mean`, write `post_mean`.",
    ),
    (
        SyntaxError,
        r"^\s*(?:bayesbook|quarto) +\w",
        "This is a command for a terminal. Choose **File > New > Terminal**, and type it there.",
    ),
    (SyntaxError, "[“”‘’]", 'These quotes are curly. Retype them as straight ones: `"x"`.'),
    (
        SyntaxError,
        r"\.\w+\( *[\d.]+ *% *\)",
        "A function takes a percentage as a decimal. For 90%, write `0.9`.",
    ),
    (SyntaxError, r"\d\s*%\s*(?:$|[,)\]#])", 'Write a percentage as `0.618` or `"61.8%"`.'),
    (
        SyntaxError,
        r"\blambda\s*(?:=|<-)",
        "Python keeps the word `lambda` for itself. Use another name, as in `rate = 2.5`.",
    ),
    (
        SyntaxError,
        "positional argument follows keyword",
        "In Python, named inputs such as `mean=0` come last. Name the later ones too.",
    ),
    (
        TypeError,
        r"unsupported operand.*'(?:list|tuple)'|can't multiply sequence",
        "To calculate with a whole list, write `np.array([1, 2, 3])` in place of `[1, 2, 3]`.",
    ),
    (SyntaxError, r"\.\.\.\s*[\w\"(\[]|[\w\")\]]\s*\.\.\.", "Delete the three dots as well."),
    (SyntaxError, r"\d,0\d", "Decimals take a point, as in `0.07`, and not a comma."),
    (SyntaxError, r"(?:[=(,]|<-|^)\s*\d+:\w+", "For R's `1:10`, write `np.arange(1, 11)`."),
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
    (
        SyntaxError,
        r"\w\([^()~]*\w *~",
        'Put a formula in quotes, as in `regression(table, "y ~ x")`.',
    ),
    (SyntaxError, "~", "Python has no `~` for distributions: write `x = Beta(3, 4)`."),
    (SyntaxError, r"\d +to +\d", "Write an interval in brackets, with a comma: `(0.12, 0.81)`."),
    (
        SyntaxError,
        r"(?<![\w.])\d+(?![eL]\b)[a-z]\b.*\ninvalid decimal literal",
        "To multiply, write `4 * x`, and not `4x`.",
    ),
    (SyntaxError, "expected ':'", "This line needs a colon at its end, as in `def f(x):`."),
    (
        Exception,
        r"[<>][^()\n]*[&|][^()\n]*[<>].*\n.*(?:bitwise_|truth value|unsupported operand)",
        "Each comparison needs its own parentheses, as in `(x > 1) & (x < 5)`.",
    ),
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
        "you reused a function's name, as in `sum = 3`, pick another, and run `del sum`.",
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
    (IndexError, "out of (?:bounds|range)", FROM_ZERO),
    (AttributeError, "no attribute 'sd'", "Python calls the standard deviation `.std()`."),
    (
        AttributeError,
        "'(?:str|tuple|list)' object has no attribute '(?:mode|[cp]df|ppf|rvs|interval)'"
        "|'(?:str|tuple)' object has no attribute '(?:mean|std)'",
        "To calculate with a distribution, give its family and no quotes: `x = Beta(3, 4)`.",
    ),
    (NameError, r"\be *(?:\^|\*\*).*\n.*name 'e'", "For e to the power 2, write `np.exp(2)`."),
    (NameError, "name 'Family'", "In place of `Family`, put its name, as in `Beta(3, 4)`."),
]
_CAUSES: dict[type[BaseException], str] = {
    KeyboardInterrupt: "It was interrupted before it finished.",
    ZeroDivisionError: "It divides by zero.",
    SystemExit: "It tells Python to exit. Delete that line.",
    EOFError: "It waits for typing with `input()`. Write the value in the cell instead.",
    PermissionError: "It reaches for a file, program or network outside the notebook.",
    FileNotFoundError: "It reads a file that is not there. A notebook is handed in alone.",
}
_LONGEST_LINE = 2000


def put_after(name: str) -> str:
    return (
        "This is near the answer's line, but not on it. If it is your answer, put it straight "
        f"after `{name} =`, in place of the dots, and run that cell."
    )


def not_set(name: str, written: Iterable[str] = ()) -> str:
    """`written` holds the names that the cell sets instead."""
    start = "This answer's cell ran without setting it, so there is nothing new to check."
    for other in written:
        if looks_like(other, name):
            return f"{start} It sets `{other}`. The name must be exactly `{name}`."
    return f"{start} Start a line with `{name} =`, with one `=` and no `#` in front."


def explain(source: str, error: BaseException, names: Iterable[str] = ()) -> str:
    """`names` are the ones that a misspelt name might have been meant for."""
    if found := tip(source, error, names):
        return found
    if isinstance(error, UserError):
        return str(error)
    if type(error) in _CAUSES:
        return _CAUSES[type(error)]
    return f"Python stopped with `{type(error).__name__}: {_complaint(error)}`."


def tip(source: str, error: BaseException, names: Iterable[str] = ()) -> str | None:
    """The Python form of a slip that we know, or None."""
    line = failing_line(source, error)[:_LONGEST_LINE]
    evidence = f"{line}\n{_complaint(error)}"
    for kind, pattern, advice in _TIPS:
        if isinstance(error, kind) and re.search(pattern, evidence, re.MULTILINE):
            return advice
    if isinstance(error, NameError) and error.name:
        return _about_unknown(error.name, line, names)
    return None


def _about_unknown(name: str, line: str, names: Iterable[str]) -> str:
    called = re.search(rf"\b({re.escape(name)}[\w.]*) *\(", line)
    is_constant = name[0].isupper() or name == "pi"
    if (called or is_constant) and (advice := tip_for(called[1] if called else name)):
        return advice
    if name in FUNCTIONS and len(name) > 4 and not called:
        return f"`{name}` needs its inputs in round brackets after it."
    if name in ("beta", "gamma", "normal", "true", "false"):
        return f"Capitals matter in Python. Did you mean `{name.title()}`?"
    if name in ("check", "check_all", "progress") and f"{name}(" in line:
        return f"Put `grader.` in front of `{name}`."
    if re.search(rf"\b(?:hint|check|practice)\(\s*{name}\b", line):
        return f'The name needs quotes around it: `"{name}"`.'
    for known in names:
        if known != name and looks_like(name, known):
            return f"Python has not met `{name}`. Did you mean `{known}`?"
    if len(name) == 1 and re.search(rf"=\s*(?:\[|\(?{name} *(?:[,)#]|$))", line):
        return _QUOTES
    return f"Python has not met `{name}`. Check its spelling, or run the cell above that sets it."


def failing_line_number(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError):
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    in_cells = (line for frame, line in frames if frame.f_globals is frame.f_locals)
    return next(in_cells, None)


def failing_line(source: str, error: BaseException) -> str:
    # IPython numbers the lines after any blank ones at the top.
    lines, number = re.sub(r"\A\s*\n", "", source).split("\n"), failing_line_number(error)
    return lines[number - 1] if number and number <= len(lines) else source


def _complaint(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return " ".join(re.sub(r"`| at 0x\w+", "", str(text)[:200]).split())
