"""Starts a student's project from a template or the finished example."""

import os
from pathlib import Path
from typing import NamedTuple

from bayesbook.checklist.boxes import BOXES
from bayesbook.checklist.parsing.questions import QUESTIONS
from bayesbook.errors import UserError

PIECES = Path(__file__).parent / "starters"
EXAMPLE = PIECES / "example"
REPORT = "report.qmd"
LANGUAGES = ("python", "r")


class Column(NamedTuple):
    role: str
    example: str
    meaning: str
    two_kinds: bool = False


class Starter(NamedTuple):
    """What a model's templates say in every language."""

    subject: str
    columns: tuple[Column, ...]
    on_the_prior: str
    effect: str


def _yes_or_no(example: str) -> Column:
    return Column("outcome", example, "two kinds of entry, such as 1 and 0, or yes and no", True)


def _predictor(example: str) -> Column:
    return Column("predictor", example, "what might explain it: numbers, or two labels")


_GROUP = Column("group", "group", "two labels", two_kinds=True)
STARTERS = {
    "proportion": Starter(
        "a proportion",
        (_yes_or_no("success"),),
        "The prior is a Beta distribution for the proportion.",
        "proportion",
    ),
    "rate": Starter(
        "a rate",
        (Column("outcome", "calls", "a count for each period, such as each day"),),
        "The prior is a Gamma distribution, by shape and rate.",
        "events in a period",
    ),
    "two-groups": Starter(
        "a measurement in two groups",
        (Column("outcome", "minutes", "a measurement"), _GROUP),
        "The prior is for the difference between the groups' means.",
        "mean of group 1 minus mean of group 0",
    ),
    "two-proportions": Starter(
        "a proportion in two groups",
        (_yes_or_no("success"), _GROUP),
        "Both proportions have this Beta prior.",
        "proportion in group 1 minus that in group 0",
    ),
    "line": Starter(
        "a straight line",
        (Column("outcome", "score", "a measurement"), _predictor("hours")),
        "The prior is for the slope.",
        "change in the outcome for one more unit of the predictor",
    ),
    "yes-no": Starter(
        "a yes-or-no outcome and a predictor",
        (_yes_or_no("bikes"), _predictor("km")),
        "The prior is for the slope of the log odds.",
        "odds ratio for one more unit of the predictor",
    ),
    "counts": Starter(
        "counts and a predictor",
        (Column("outcome", "calls", "a count: 0, 1, 2 and so on"), _predictor("rain")),
        "The prior is for the slope of the log rate.",
        "rate ratio for one more unit of the predictor",
    ),
}
MODELS = {name: starter.subject for name, starter in STARTERS.items()}


def start_project(
    folder: Path, example: bool = False, model: str = "proportion", language: str = "python"
) -> Path:
    """Writes the report and its data, or nothing if either is there. Returns the report."""
    if example:
        files = {original.name: original.read_bytes() for original in sorted(EXAMPLE.iterdir())}
    else:
        files = _template(model.lower(), language.lower())
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give the name of a folder.")
    if taken := [folder / name for name in files if os.path.lexists(folder / name)]:
        raise UserError(f"{taken[0]} already exists, so nothing was written. Give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        with (folder / name).open("xb") as file:
            file.write(content)
    return folder / REPORT


def _template(model: str, language: str) -> dict[str, bytes]:
    import jinja2  # The checker has no other need of it.

    if model not in STARTERS:
        choices = ", ".join(f"{name} ({subject})" for name, subject in MODELS.items())
        raise UserError(f"There is no template called {model!r}. Choose from: {choices}.")
    if language not in LANGUAGES:
        raise UserError(f"There are templates in python and r, but not in {language!r}.")
    stem = model.replace("-", "_")
    pieces = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PIECES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    report = pieces.get_template(f"{language}/{stem}.qmd").render(
        starter=STARTERS[model],
        language=language,
        questions=QUESTIONS,
        boxes={box.name: box for box in BOXES},
    )
    return {REPORT: report.encode(), "data.csv": (PIECES / f"data/{stem}.csv").read_bytes()}
