"""The lectures' R, and symbols pasted from a page, as Python. No line is added or removed."""

import ast
import re
from collections.abc import Container
from functools import lru_cache

from bayesbook.notebook.phrasebook import FUNCTIONS
from bayesbook.notebook.reader.text import HELPER, masked, parsed, rewritten

_PASTED = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "“": '"', "”": '"', "‘": "'", "’": "'"}
    | dict.fromkeys("\xa0\u2009\u202f", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ARROW = re.compile(r"<<?-")
_ARROW_OR_BRACKET = re.compile(r"(?m)(?:^|(?<=;))((?:[ \t]*+[^\W\d]\w*+ *<<?-)+)|[][(){}]")
_DOTTED_ARGUMENT = re.compile(r"(?<=[(,])(\s*+)([a-z]+(?:\.[a-z]+)+|lambda|from)(?= *=(?!=))")
_SET_SEED = re.compile(r"(?<![\w.])set\.seed(?= *\()")
_CARET = re.compile(r"\^(?!=)(?=( *[-+]? *[\d.])?)")
_NAME = re.compile(
    rf"(?<![\w.])(?:(?:{'|'.join(FUNCTIONS)})(?= *\()|(?:TRUE|FALSE)\b|[TF](?= *[,)]))"
)
_GIVEN_TO_AN_ARGUMENT = re.compile(r"\w *= *$")


@lru_cache(maxsize=64)  # A cell is tried whole, and most are then one statement.
def as_python(code: str) -> str:
    """R's syntax is changed. Its functions keep their names, for `with_r_names` to find."""
    if not code.isascii() and not parsed(code):
        code = rewritten(code, _NOT_ASCII, lambda found: found[0].translate(_PASTED))
    code = rewritten(code, _SET_SEED, lambda found: "set_seed")
    code = rewritten(code, _DOTTED_ARGUMENT, lambda found: found[1] + _python_name(found[2]))
    return _with_powers(_with_equals(code))


def with_r_names(python: str, own: Container[str]) -> tuple[str, list[str]]:
    """Sends R's names, but for the student's `own`, to the helper. Also lists those sent."""
    sent = []

    def send(found: re.Match[str]) -> str:
        name, before = found[0], found.string[max(0, found.start() - 40) : found.start()]
        if name in own or (name in "TF" and not _GIVEN_TO_AN_ARGUMENT.search(before)):
            return name
        sent.append(name)
        return f"{HELPER}.{name}"

    return rewritten(python, _NAME, send), sent


def habits_in(code: str) -> list[str]:
    """The R operators that `as_python` changes in this code."""
    found = ["<-"] if _with_equals(code) != code else []
    return [*found, "^"] if _CARET.search(masked(code)) else found


def _python_name(argument: str) -> str:
    return argument.replace(".", "_") if "." in argument else f"{argument}_"


def _with_equals(code: str) -> str:
    """Inside brackets, `x <- 1` is still Python's comparison with minus one."""
    if "<-" not in code:
        return code
    depth = 0

    def assign(found: re.Match[str]) -> str:
        nonlocal depth
        if not found[1]:
            depth += 1 if found[0] in "([{" else -1
        return _ARROW.sub("=", found[0]) if depth <= 0 else found[0]

    return rewritten(code, _ARROW_OR_BRACKET, assign)


def _with_powers(code: str) -> str:
    """Only running tells numbers from sets, so the helper's `caret` decides where it must."""
    if "^" not in code or _works_on_bits(code):
        return code
    return rewritten(code, _CARET, lambda found: "**" if found[1] else f"** {HELPER}.caret **")


def _works_on_bits(code: str) -> bool:
    """In `a & b ^ c`, a power would also change which operation comes first."""
    for node in ast.walk(parsed(code) or ast.Pass()):
        match node:
            case ast.BinOp(
                ast.BinOp(ast.Name(), ast.BitAnd(), ast.Name()), ast.BitXor()
            ) | ast.BinOp(ast.Name(), ast.BitXor(), ast.BinOp(_, ast.BitAnd(), ast.Name())):
                return True
    return False
