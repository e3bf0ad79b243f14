"""Follows values from name to name through a report's code."""

import re
from collections.abc import Iterable

from bayesbook.checklist.report import CodeStatement, Report

NAME = re.compile(r"[A-Za-z_][\w.]*+")
# A table's means or diagnostics, taken without its intervals.
ONE_COLUMN = re.compile(
    r"""(?:\$|["'])(?i:mean|median|sd|estimate|r.?hat|n.eff|ess_\w{4})\b(?!.{0,200}(?:%|q\d|hdi))"""
)


def names_in(code: str) -> set[str]:
    """A dot is part of a name in R and ends one in Python, so both readings are given."""
    return {part for name in NAME.findall(code) for part in (name, name.partition(".")[0])}


def reaching_the_page(report: Report, sources: Iterable[CodeStatement]) -> list[CodeStatement]:
    """Those whose value, or something made from it, is printed, drawn or used in inline code."""
    wanted, shown = set(sources), []
    carried: dict[str, CodeStatement] = {}
    for statement in report.code if wanted else ():
        used = [carried[name] for name in sorted(names_in(statement.value)) if name in carried]
        used = [] if used and ONE_COLUMN.search(statement.value) else used
        origin = statement if statement in wanted else next(iter(used), None)
        if origin and statement.function:
            carried[statement.function] = origin
        elif origin:
            carried |= dict.fromkeys(statement.targets, origin)
            shown += [origin] * statement.shows
    inline = names_in(" ".join(report.inline_names))
    return shown + [origin for name, origin in carried.items() if name in inline]


def calls_to(report: Report, statements: list[CodeStatement]) -> list[CodeStatement]:
    """Where these run: one inside a function runs at each call of that function."""
    functions = {statement.function for statement in statements} - {""}
    direct = set(statements)
    return [
        s for s in report.code if not s.function and (s in direct or functions & names_in(s.value))
    ]
