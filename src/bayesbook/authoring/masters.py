"""Reading a week's master: lesson prose, lesson code and worked solutions."""

import re
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

import jupytext
import numpy as np
from jinja2 import Environment, StrictUndefined

from bayesbook import course, course_files, models
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.question_blocks import STRAY, with_questions_declared
from bayesbook.course import registry
from bayesbook.decoding import decoded
from bayesbook.errors import UserError
from bayesbook.facts import facts
from bayesbook.locations import MASTERS
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import plain_number

_ROLES = "`:tags: [lesson]` or `:solves: <exercise>`"
_FILE_NAME = re.compile(r"week\d\d_\w+\.md", re.ASCII)
# The number comes from the file's name, so one that is written here is passed over.
_HEADING = re.compile(
    r"#\s+(?:week\s*\d+\s*(?=[:(,.–—-]|optional))?[\s:,.–—-]*"
    r"(?P<optional>\(optional\)[\s:]*|optional\s*:\s*)?(?P<title>\S.*?)\s*(?P<after>\(optional\))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class MasterCell:
    role: Literal["prose", "lesson", "solution"]
    source: str
    solves: str = ""


@dataclass(frozen=True)
class Master:
    path: Path
    subject: str
    passages: tuple[MasterCell, ...]
    optional: bool = False

    @property
    def title(self) -> str:
        return f"Week {int(self.name[4:])}{' (optional)' * self.optional}: {self.subject}"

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
    paths = sorted(path for path in MASTERS.glob("*.md") if re.match(r"(?i)week\W?\d", path.name))
    for path in paths:
        if not _FILE_NAME.fullmatch(path.name):
            raise UserError(
                f"{path.name}: name a master as in week03_some_title.md, with two digits, and then "
                "only letters, digits and underscores."
            )
    for path, following in pairwise(paths):
        if path.name[:6] == following.name[:6]:
            raise UserError(f"{path.name} and {following.name} are the same week. Renumber one.")
    if not paths:
        raise UserError(
            "This command is for authors. It needs the staff's master repository, with its "
            "solutions_private/ folder, installed with `make setup`."
        )
    return paths


def read_masters() -> list[Master]:
    """A question may be set again in a later week, by a cell that solves it."""
    paths, masters = master_paths(), []
    recurring_cases()
    registry.questions().clear()
    for path in paths:
        earlier = dict(registry.questions())
        masters.append(read_master(path))
        for name in earlier:
            if registry.questions()[name] is not earlier[name]:
                raise UserError(f"{path.name}: an earlier week has a question called {name}.")
    return masters


def read_master(path: Path) -> Master:
    cases = recurring_cases()
    try:
        text = _FIGURES.from_string(decoded(path.read_bytes()) or "").render(cases)
        heading, _, body = text.lstrip().partition("\n")
        if not (title := _HEADING.fullmatch(heading.strip())):
            raise UserError("the first line must be the title, as `# Regression`")
        body = with_questions_declared(body, title["title"], path.parent)
        passages = tuple(map(_passage, jupytext.reads(body, "md:myst").cells))
        _refuse_stray_solutions(passages)
        passages = tuple(_illustrated(passage, path.parent) for passage in passages)
    except Exception as error:  # an author's expression between braces can raise anything
        raise UserError(f"{path.name}: {error}") from None
    return Master(path, title["title"], passages, bool(title["optional"] or title["after"]))


def recurring_cases() -> dict[str, object]:
    """Loads the course too: an error in a declaration is no fault of a master."""
    try:
        cases = import_module("bayesbook.course.cases")
        course.all_exercises()
    except Exception as error:
        raise UserError(explain(error)) from None
    return {name: value for name, value in vars(cases).items() if name.isupper()}


def _passage(cell: Any) -> MasterCell:
    if cell.cell_type == "markdown":
        return MasterCell("prose", cell.source)
    if cell.cell_type == "code" and cell.metadata == {"tags": ["lesson"]}:
        return MasterCell("lesson", cell.source)
    if cell.cell_type == "code" and set(cell.metadata) == {"solves"}:
        return MasterCell("solution", cell.source, course.exercise(cell.metadata["solves"]).id)
    first_line = cell.source.partition("\n")[0]
    raise UserError(f"the cell that starts `{first_line}` needs exactly one role: {_ROLES}")


def _illustrated(passage: MasterCell, folder: Path) -> MasterCell:
    if passage.role != "prose":
        return passage
    return replace(passage, source=course_files.with_pictures(passage.source, beside=folder))


def _refuse_stray_solutions(passages: tuple[MasterCell, ...]) -> None:
    """A mistyped fence or role would otherwise turn a solution into part of the lesson."""
    solved = [passage.solves for passage in passages if passage.solves]
    if len(set(solved)) < len(solved):
        raise UserError("an exercise is solved twice; keep one solution cell")
    names = "|".join(part.name for e in course.all_exercises().values() for part in e.parts)
    answered = rf"\b(?:{names})\s*=(?!=| \.\.\.)|\bdef (?:{names})\b"
    stray = re.compile(rf":solves|\{{code-c|{answered}|{STRAY}", re.MULTILINE)
    for passage in passages:
        if not passage.solves and (found := stray.search(passage.source)):
            start = found[0].strip().partition("\n")[0]
            raise UserError(f"`{start}` is outside a solution or question. Is a fence mistyped?")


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
_FIGURES.globals |= {"np": np, "load": course_files.load, "facts": facts}
_FIGURES.globals |= {name: getattr(models, name) for name in models.__all__}
