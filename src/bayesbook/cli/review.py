"""`bayesbook review`."""

import random
from pathlib import Path
from typing import Annotated

import typer


def review(
    exam: Annotated[str, typer.Argument(help="The name of one of the course's exams.")],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="Your own folder.", show_default="my-workbook"),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, help="The same seed gives the same sheet.", show_default="a new one"),
    ] = None,
) -> None:
    """Write a new notebook of mixed problems, on fresh numbers, for an exam."""
    from bayesbook.student.folder import own_folder
    from bayesbook.student.review import write_review

    seed = random.randrange(1000, 10_000) if seed is None else seed
    print(f"Wrote {write_review(exam, seed, own_folder(folder))}")
