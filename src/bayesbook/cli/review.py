"""`bayesbook review`."""

import random
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Exam(StrEnum):
    MIDTERM = "midterm"
    FINAL = "final"


def review(
    exam: Annotated[
        Exam, typer.Argument(case_sensitive=False, help="Weeks 1 to 8, or the whole course.")
    ],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="Your own folder.", show_default="my-workbook"),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, help="The same seed gives the same sheet.", show_default="a new one"),
    ] = None,
) -> None:
    """Write a new notebook of mixed problems, on fresh numbers, for the midterm or the final."""
    from bayesbook.student.folder import own_folder
    from bayesbook.student.review import write_review

    seed = random.randrange(1000, 10_000) if seed is None else seed
    print(f"Wrote {write_review(exam, seed, own_folder(folder))}")
