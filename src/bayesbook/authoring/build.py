"""Verifying the course, and keeping `notebooks/` and `autograder/` in step with the masters."""

from collections.abc import Collection, Iterator
from pathlib import Path

from bayesbook import course
from bayesbook.authoring.generate import public_files
from bayesbook.authoring.masters import Master, master_paths, read_master
from bayesbook.authoring.rehearse import faults_in_rehearsal
from bayesbook.authoring.verify import faults_in
from bayesbook.errors import UserError
from bayesbook.locations import ROOT


def build(weeks: Collection[str] = (), check_only: bool = False) -> list[Path]:
    """Return the files that changed. Nothing is written unless every exercise verifies."""
    masters = _read_masters(weeks)
    if faults := list(_faults(masters, whole_course=not weeks)):
        raise UserError("\n  ".join(["the course does not verify:", *faults]))
    wanted = {
        ROOT / path: text.encode()
        for master in masters
        for path, text in public_files(master).items()
    }
    changed = [path for path, data in wanted.items() if not _holds(path, data)]
    withdrawn = [path for path in _generated_files(weeks) if path not in wanted]
    if check_only and (stale := changed + withdrawn):
        names = ", ".join(path.relative_to(ROOT).as_posix() for path in stale)
        raise UserError(f"out of date: {names}. Run `bayesbook build`.")
    for path in withdrawn:
        path.unlink()
    for path in changed:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(wanted[path])
    return changed + withdrawn


def _read_masters(weeks: Collection[str]) -> list[Master]:
    paths = master_paths()
    for week in weeks:
        if not any(path.name.startswith(f"{week}_") for path in paths):
            raise UserError(f"There is no master for {week!r}. Name a week as in week08.")
    return [read_master(path) for path in paths if not weeks or path.name[:6] in weeks]


def _faults(masters: list[Master], whole_course: bool) -> Iterator[str]:
    solved = dict.fromkeys(exercise_id for master in masters for exercise_id in master.solutions)
    faulty = set()
    for exercise_id, exercise in course.all_exercises().items():
        if exercise_id in solved:
            for fault in faults_in(exercise):
                faulty.add(exercise_id)
                yield fault
        elif whole_course:
            yield f"{exercise_id}: no master has a cell with `:solves: {exercise_id}`"
    for master in masters:
        if faulty.isdisjoint(master.solutions):  # or the rehearsal would only repeat the fault
            yield from (f"{master.path.name}: {fault}" for fault in faults_in_rehearsal(master))


def _generated_files(weeks: Collection[str]) -> Iterator[Path]:
    for week in weeks or ["week[0-9][0-9]"]:
        yield from ROOT.glob(f"notebooks/{week}_*.ipynb")
        yield from ROOT.glob(f"autograder/{week}/*.*")


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
