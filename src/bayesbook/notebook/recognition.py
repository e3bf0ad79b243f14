"""Which of our notebooks some cells come from, told without running them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.notebook.saved import Cell

_SET_UP = re.compile(
    r"""^[^#\n]{0,80}\bstart\(\s*["']([\w-]{1,40})["']\s*"""
    r"""(?:,\s*seeds\s*=\s*\{([^{}]*)\}\s*)?(?:,\s*stamps\s*=\s*["']([\w-]*))?""",
    re.M,
)
_SEED = re.compile(r"""["'](\w+)["']\s*:\s*(\d{1,20})\b""")
_ASSIGNED = re.compile(r"^[ \t]*(\w+)[ \t]*(?:=|<-)", re.M)
_CHECKED = re.compile(r"""\bgrader\.check\(\s*["'](\w+)""")

_Claim = tuple[str, dict[str, int], str]
"""A sheet's name, its seeds if it is a review sheet, and its stamps."""


class NotWorkbook(UserError):
    """A notebook from somewhere else. It must never be run."""


def recognise(cells: Sequence[Cell], metadata: object) -> Sheet:
    """By the set-up cell; failing that by the metadata, and last by the answers' names."""
    source = "\n".join(cell.source for cell in cells)
    code = [cell.source for cell in cells if cell.kind == "code"]
    ours = "bayesbook" in source or "grader, hint, practice" in source
    claims = [list(_set_up_claims(code)) if ours else [], list(_metadata_claims(metadata))]
    sheets = next(filter(None, map(_released, claims)), [])
    if len(sheets) == 1:
        return sheets[0]
    assigned = set(_ASSIGNED.findall(source))
    if sheets:
        return max(sheets, key=lambda sheet: len(assigned & _answer_names(sheet)))
    checked = set(_CHECKED.findall("\n".join(code)))
    # A notebook that says it is another sheet may share a week's names, but not its numbers.
    if not any(claims) and (sheet := _by_answer_names(assigned, checked)):
        return sheet
    advice = " If it is a new week, run `bayesbook update` first." if any(claims) else ""
    raise NotWorkbook(
        f"This is not one of the workbook's released notebooks, so it was not run.{advice}"
    )


def _answer_names(sheet: Sheet) -> set[str]:
    return {part.name for exercise in sheet.exercises for part in exercise.parts}


def _set_up_claims(code: Sequence[str]) -> Iterator[_Claim]:
    starting = "\n".join(source for source in code if "start(" in source)
    for name, seeds, stamps in dict.fromkeys(_SET_UP.findall(starting)):
        numbers = {exercise: int(seed) for exercise, seed in _SEED.findall(seeds)}
        yield name, numbers, stamps


def _metadata_claims(metadata: object) -> Iterator[_Claim]:
    match metadata:
        case {"bayesbook": {"workbook": str(name), "seeds": dict(seeds), **rest}}:
            numbers = {e: seed for e, seed in seeds.items() if isinstance(seed, int)}
            yield name[:40], numbers, str(rest.get("stamps", ""))
        case {"bayesbook": {"workbook": str(name), **rest}}:
            yield name, {}, str(rest.get("stamps", ""))


def _released(claims: Sequence[_Claim]) -> list[Sheet]:
    sheets = []
    for name, seeds, stamps in claims:
        with suppress(UserError):
            sheets.append(catalogue.saved_sheet(name, seeds, stamps))
    return sheets


def _by_answer_names(assigned: set[str], checked: set[str]) -> Sheet | None:
    """A few names prove nothing: any notebook on Bayes might have a `model_prior`."""
    weeks = catalogue.weeks().values()
    sheet = max(weeks, key=lambda week: len(assigned & _answer_names(week)), default=None)
    if sheet is None:
        return None
    names = _answer_names(sheet)
    found = assigned & names
    from_other_weeks = {name for week in weeks for name in assigned & _answer_names(week)} - names
    has_our_check = any(exercise.id in checked for exercise in sheet.exercises)
    is_enough = has_our_check or len(found) >= max(4, len(names) / 3)
    # A review sheet mixes weeks, and cannot be marked without its seeds.
    return sheet if is_enough and len(found) > len(from_other_weeks) else None
