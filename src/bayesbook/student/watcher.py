"""Watching cells run, so that an answer whose cell has failed is not ticked on an old value."""

import re
from collections.abc import Collection, Hashable

from bayesbook.marking.blanks import looks_like
from bayesbook.marking.judge import Unusable
from bayesbook.student import slips
from bayesbook.student.source import lines_of, parsed, stored_names

_ATTEMPT = re.compile(r"^[ \t]*(?:%\w+ +)?(?:def +(\w+)|(\w+)[ \t]*(==|=|<<?-|:=|~|≈))")
_OLD_VALUE = "so there is nothing new to check"


class CellWatcher:
    def __init__(self, names: Collection[str]) -> None:
        self.names = set(names)
        self.unusable: dict[str, Unusable] = {}
        self.with_caret: set[str] = set()
        """Answers worked out with `^`, which gives whole numbers a wrong value and no error."""
        self._home: dict[str, Hashable] = {}

    def observe(self, source: str, error: BaseException | None, cell_id: Hashable) -> None:
        at_home = {name for name, home in self._home.items() if home == cell_id}
        if not at_home and not any(name in source for name in self.names):
            return
        lines = lines_of(source)
        assigned, fumbled = self._attempts(lines, at_home)
        for name in at_home | assigned.keys() | fumbled.keys():
            line_number = assigned.get(name) or fumbled.get(name)
            typed = lines[line_number - 1].partition("  #")[0].strip() if line_number else ""
            if cell_id is not None:
                self._home[name] = cell_id
            if error and not _finished_before(error, name, assigned | fumbled):
                cause = slips.explain(source, error, self.names)
                reason = f"This answer's cell failed when it last ran, {_OLD_VALUE}. {cause}"
                self.unusable[name] = Unusable(reason, typed)
            elif name not in assigned or fumbled.get(name, 0) > assigned[name]:
                cause = slips.ARROW if "<-" in typed else self._how_to_set(name, lines)
                reason = f"This answer's cell ran without setting it, {_OLD_VALUE}. {cause}"
                self.unusable[name] = Unusable(reason, typed)
            else:
                self.unusable.pop(name, None)
                self.with_caret.discard(name)
                if re.search(r"^[^\"'#]*\^", typed):
                    self.with_caret.add(name)

    def _how_to_set(self, name: str, lines: list[str]) -> str:
        for attempt in filter(None, map(_ATTEMPT.match, lines)):
            written = attempt[1] or attempt[2]
            if written not in self.names and looks_like(written, name):
                return f"It sets `{written}`. The name must be exactly `{name}`."
        return f"Start a line with `{name} =`."

    def _attempts(
        self, lines: list[str], at_home: set[str]
    ) -> tuple[dict[str, int], dict[str, int]]:
        """The last line that assigns each answer, and the last that only looks as if it does."""
        assigned: dict[str, int] = {}
        fumbled: dict[str, int] = {}
        for number, line in enumerate(lines, 1):
            attempt = _ATTEMPT.match(line)
            if not attempt or (name := attempt[1] or attempt[2]) not in self.names:
                continue
            if attempt[3] in (None, "="):
                assigned[name] = number
            # Elsewhere, `==` is a student comparing an answer that they have already given.
            elif attempt[3] != "==" or name in at_home or name not in self._home:
                fumbled[name] = number
        if tree := parsed("\n".join(lines)):
            stored = stored_names(tree)
            assigned = {name: number for name, number in stored.items() if name in self.names}
        return assigned, fumbled


def _finished_before(error: BaseException, name: str, attempts: dict[str, int]) -> bool:
    """In a cell of several answers, a failure belongs to the one that was being worked out."""
    failed_at = slips.failing_line_number(error)
    if isinstance(error, SyntaxError) or failed_at is None or name not in attempts:
        return False
    return attempts[name] < failed_at and attempts[name] < max(attempts.values())
