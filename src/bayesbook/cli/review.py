"""`bayesbook review`."""

import random
from pathlib import Path

import click

from bayesbook.cli import parameters


@click.command(epilog=f"EXAM is the name of one of the course's exams. {parameters.OWN_FOLDER}")
@click.argument("exam")
@parameters.own_folder
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="N",
    help="The same seed gives the same sheet (default: a new one).",
)
def review(exam: str, folder: Path | None, seed: int | None) -> None:
    """Write a new notebook of mixed problems, on fresh numbers, for an exam."""
    from bayesbook.student.folder import own_folder
    from bayesbook.student.review import write_review

    seed = random.randrange(1000, 10_000) if seed is None else seed
    print(f"Wrote {write_review(exam, seed, own_folder(folder))}")
