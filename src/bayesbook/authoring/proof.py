"""Loading each released week as a student would: from the public tree, and from nothing else."""

import io
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from bayesbook import catalogue, course, course_files
from bayesbook.authoring.allowed import Files
from bayesbook.authoring.code_errors import explain
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.ipynb import read_notebook
from bayesbook.locations import NOTEBOOKS, ROOT
from bayesbook.marking.verdict import Status

_DATA = {*course_files.SUFFIXES, ".tsv", ".txt", ".xls", ".xlsx", ".parquet", ".npy", ".npz"}
_SECONDS = 600


def prove(tree: Files) -> None:
    """Write the tree to a scratch folder, and try it there in a new Python."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in tree.items():
            Path(scratch, "tree", name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, "tree", name).write_bytes(data)
        Path(scratch, "student").mkdir()
        environment = {k: v for k, v in os.environ.items() if not k.startswith("BAYESBOOK")}
        environment |= {"PYTHONPATH": str(Path(scratch, "tree/src")), "MPLBACKEND": "agg"}
        try:
            done = subprocess.run(
                [sys.executable, "-X", "utf8", "-m", __name__, str(ROOT)],
                cwd=Path(scratch, "student"),
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise UserError(f"the public tree did not load in {_SECONDS} seconds.") from None
    if done.returncode:
        faults = done.stdout.splitlines() or done.stderr.splitlines()[-1:]
        raise UserError("\n  ".join(["the public tree would not work for students:", *faults]))


def _faults() -> Iterator[str]:
    try:
        course.all_exercises()
    except Exception as error:
        yield explain(error)
        return
    for sheet in catalogue.weeks().values():
        try:
            with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
                _load(sheet)
        except Exception as error:
            yield f"{sheet.name}: {explain(error)}"


def _load(sheet: Sheet) -> None:
    namespace: dict[str, Any] = {"display": print}
    for cell in read_notebook((NOTEBOOKS / sheet.file).read_bytes())["cells"]:
        if cell["cell_type"] == "code" and cell["id"].startswith(("set-up", "lesson-", "data-")):
            exec("".join(cell["source"]), namespace)
    for entry in sheet.exercises:
        if course.problem(entry.id).stamp != sheet.stamped[entry.id]:
            raise UserError(f"{entry.id} has other numbers there than in the master")
        for problem in (course.problem(entry.id), course.variant(entry.id, 0)):
            course_files.with_pictures(problem.prompt)
            judged = [part for part in problem.exercise.parts if part.judged]
            answers = {p.name: problem.kinds[p].typed(problem.truth[p.key]) for p in judged}
            for name, verdict in problem.check(answers).parts.items():
                if name in answers and verdict.status is not Status.CORRECT:
                    raise verdict.fault or UserError(f"the answer to {name} is {verdict.status}")


def _forbid_the_authors_files(master: Path) -> None:
    """A path that happens to work on the author's computer must fail here, as it would there."""
    folders = [str(ROOT.parent), sys.prefix, sys.base_prefix, "/usr", *sys.path]
    theirs = [
        Path(f).resolve() for f in folders if Path(f).resolve() not in (master, master / "src")
    ]

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | os.PathLike):
            path = Path(arguments[0]).resolve()
            is_private = path.is_relative_to(master) or path.suffix.lower() in _DATA
            if is_private and not any(map(path.is_relative_to, theirs)):
                raise FileNotFoundError(2, "Students do not have this file", str(path))

    sys.addaudithook(watch)


if __name__ == "__main__":
    _forbid_the_authors_files(Path(sys.argv[1]).resolve())
    faults = list(_faults())
    print("\n".join(faults))
    sys.exit(bool(faults))
