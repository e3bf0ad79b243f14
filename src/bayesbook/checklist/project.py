"""Starts a student's project from the template or the finished example."""

import os
from pathlib import Path

from bayesbook.errors import UserError

STARTERS = Path(__file__).parent / "starters"
EXAMPLE = STARTERS / "example"


def start_project(folder: Path, example: bool = False) -> Path:
    """Writes the report and its data, or nothing if either is there. Returns the report."""
    starter = STARTERS / ("example" if example else "template")
    copies = {folder / original.name: original for original in sorted(starter.iterdir())}
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give the name of a folder.")
    if taken := [copy for copy in copies if os.path.lexists(copy)]:
        raise UserError(f"{taken[0]} already exists, so nothing was written. Give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for copy, original in copies.items():
        with copy.open("xb") as file:
            file.write(original.read_bytes())
    return next(copy for copy in copies if copy.suffix == ".qmd")
