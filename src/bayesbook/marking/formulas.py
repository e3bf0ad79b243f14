"""Fields inside mathematics, where most braces are LaTeX's and need no doubling."""

import re
from collections.abc import Callable, Container
from contextlib import suppress

from bayesbook.marking.notation import MATHEMATICS, formula_in

_FIELD = re.compile(r"(?<!\\)\{([A-Za-z]\w*)(?:\.\w+|\[\w+\])*(?:!\w)?(?::[^{}]*)?\}")
_TAKES_WORDS = re.compile(r"\\(?:text\w*|math\w+|operatorname|begin|end)$")
_TAKES_A_GROUP = re.compile(r"(?:\\[A-Za-z]+|[_^}])$")
_SYMBOLS = re.compile(r"[A-Za-z]{1,4}|[A-Za-z]_\w+")


def with_formulas_filled(template: str, fill: Callable[[str], str], names: Container[str]) -> str:
    """The template, with only its words left for `fill` to do."""

    def filled(found: re.Match[str]) -> str:
        if not formula_in(found):
            return found[0]
        return _filled(found[0], fill, names).replace("{", "{{").replace("}", "}}")

    return MATHEMATICS.sub(filled, template) if "$" in template else template


def _filled(latex: str, fill: Callable[[str], str], names: Container[str]) -> str:
    if "{{" in latex:
        with suppress(ValueError, LookupError):  # doubled braces mean here what they do in words
            return fill(latex)

    def value(field: re.Match[str]) -> str:
        before, name = latex[: field.start()], field[1]
        is_group = _TAKES_A_GROUP.search(before)
        is_symbol = is_group and name not in names and _SYMBOLS.fullmatch(name)
        if is_symbol or _TAKES_WORDS.search(before):
            return field[0]
        shown = _as_latex(fill(field[0]))
        return f"{{{shown}}}" if is_group else shown

    return _FIELD.sub(value, latex)


def _as_latex(value: str) -> str:
    value = re.sub(r"[A-Za-z]{2,}(?: [A-Za-z]+)*", r"\\text{\g<0>}", value)
    return re.sub(r"(?<=\d),(?=\d)", "{,}", value).replace("%", r"\%")
