"""Reading a week's master: lesson prose, lesson code and worked solutions."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

import jupytext
import numpy as np
from jinja2 import Environment, StrictUndefined

from bayesbook import course, models
from bayesbook.authoring.blame import explain
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import plain_number

_ROLES = "`:tags: [lesson]` or `:solves: <exercise>`"


@dataclass(frozen=True)
class Passage:
    role: Literal["prose", "lesson", "solution"]
    source: str
    solves: str = ""


@dataclass(frozen=True)
class Master:
    path: Path
    title: str
    passages: tuple[Passage, ...]

    @property
    def name(self) -> str:
        return self.path.stem.partition("_")[0]

    @property
    def notebook_file(self) -> str:
        return f"{self.path.stem}.ipynb"

    @property
    def solutions(self) -> dict[str, str]:
        return {passage.solves: passage.source for passage in self.passages if passage.solves}

    @property
    def problems(self) -> list[Problem]:
        return list(map(course.problem, self.solutions))


def master_paths() -> list[Path]:
    paths = sorted(MASTERS.glob("week[0-9][0-9]_*.md"))
    if not paths:
        raise UserError(
            "This command is for authors. It needs the staff's master repository, with its "
            "solutions_private/ folder, installed with `make setup`."
        )
    return paths


def read_master(path: Path) -> Master:
    cases = _load_course()
    try:
        text = _FIGURES.from_string(path.read_text(encoding="utf-8-sig")).render(cases)
        heading, _, body = text.lstrip().partition("\n")
        if not heading.startswith("# "):
            raise UserError("the first line must be the title, as `# Week 3: ...`")
        passages = tuple(map(_passage, jupytext.reads(body, "md:myst").cells))
        _refuse_stray_solutions(passages)
    except Exception as error:  # an author's expression between braces can raise anything
        raise UserError(f"{path.name}: {error}") from None
    return Master(path, heading[2:].strip(), passages)


def _load_course() -> dict[str, object]:
    """Gives the recurring cases. An error in them, or in a declaration, is no fault of a master."""
    try:
        cases = import_module("bayesbook.course.cases")
        course.all_exercises()
    except Exception as error:
        raise UserError(explain(error)) from None
    return {name: value for name, value in vars(cases).items() if name.isupper()}


def _passage(cell: Any) -> Passage:
    if cell.cell_type == "markdown":
        return Passage("prose", cell.source)
    if cell.cell_type == "code" and cell.metadata == {"tags": ["lesson"]}:
        return Passage("lesson", cell.source)
    if cell.cell_type == "code" and set(cell.metadata) == {"solves"}:
        return Passage("solution", cell.source, course.exercise(cell.metadata["solves"]).id)
    first_line = cell.source.partition("\n")[0]
    raise UserError(f"the cell that starts `{first_line}` needs exactly one role: {_ROLES}")


def _refuse_stray_solutions(passages: tuple[Passage, ...]) -> None:
    """A mistyped fence or role would otherwise turn a solution into part of the lesson."""
    solved = [passage.solves for passage in passages if passage.solves]
    if len(set(solved)) < len(solved):
        raise UserError("an exercise is solved twice; keep one solution cell")
    names = "|".join(part.name for e in course.all_exercises().values() for part in e.parts)
    stray = re.compile(rf":solves|\{{code-c|\b(?:{names})\s*=(?!=| \.\.\.)|\bdef (?:{names})\b")
    for passage in passages:
        if not passage.solves and (found := stray.search(passage.source)):
            raise UserError(f"`{found[0]}` stands outside a solution cell. Is a fence mistyped?")


def _figure(value: object) -> object:
    """Three significant figures, unless the number is exact with fewer than six."""
    if not isinstance(value, float):
        return value
    exact = abs(value) >= 1000 or float(f"{value:.4g}") == round(value, 12)
    return plain_number(value if exact else float(f"{value:.3g}"))


# Only `{{ }}` is special, because LaTeX has its own uses for `{%` and `{#`.
_FIGURES = Environment(
    block_start_string="<%jinja",
    comment_start_string="<#jinja",
    undefined=StrictUndefined,
    finalize=_figure,
)
_FIGURES.globals |= {"np": np, **{name: getattr(models, name) for name in models.__all__}}
