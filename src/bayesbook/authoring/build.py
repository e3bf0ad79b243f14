"""Verifying the course, and keeping `notebooks/` and `autograder/` in step with the masters."""

import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from bayesbook import catalogue, course
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.editions import new_editions, read_editions
from bayesbook.authoring.generate import public_files
from bayesbook.authoring.masters import Master, read_masters
from bayesbook.authoring.selection import chosen_names, select_weeks
from bayesbook.authoring.side_by_side import faults_of_each
from bayesbook.authoring.teaching import faults_in_sections
from bayesbook.authoring.verify import faults_by_exercise
from bayesbook.authoring.worked_run import faults_in_worked_run
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS, ROOT


@dataclass(frozen=True)
class Built:
    changed: list[Path]
    restamped: list[str]
    """Exercises that students' saved copies no longer show as they are."""
    unused: list[str]
    """Exercises that are declared, and that no week sets."""


def build(weeks: Collection[str] = (), check_only: bool = False) -> Built:
    """Nothing is written unless every exercise of these weeks verifies."""
    masters = read_masters()
    names = chosen_names(",".join(weeks) or None, [master.name for master in masters], "build")
    chosen = [master for master in masters if master.name in names]
    verify(chosen)
    # A week that shares an exercise must show the same one.
    shared = {exercise_id for master in chosen for exercise_id in master.solutions}
    sharing = [m for m in masters if m not in chosen and shared & m.solutions.keys()]
    stamps_before = _stamps_built()
    changes = _changes(chosen + _built_with_other_stamps(sharing, chosen), masters)
    if check_only:
        _refuse(changes)
    for path, data in changes.items():
        _write(path, data)
    solved = {exercise_id for master in masters for exercise_id in master.solutions}
    return Built(
        list(changes),
        [e for e in stamps_before if e in shared and stamps_before[e] != course.problem(e).stamp],
        [exercise_id for exercise_id in course.all_exercises() if exercise_id not in solved],
    )


def verify(masters: Sequence[Master]) -> None:
    # In an empty folder, since a student's holds none of the author's files.
    with tempfile.TemporaryDirectory() as empty, chdir(empty):
        faults = list(_faults(masters))
    if faults:
        raise UserError("\n  ".join(["the course does not verify:", *faults]))


def refuse_stale_build(chosen: Sequence[Master], masters: Sequence[Master]) -> None:
    _refuse(_changes(chosen, masters))


def up_to_date_weeks(wanted: str | None) -> list[Sheet]:
    """For an export, which would otherwise mix today's declarations with older notebooks."""
    if not MASTERS.is_dir():
        return select_weeks(wanted)
    masters = read_masters()
    names = chosen_names(wanted, [master.name for master in masters])
    refuse_stale_build([master for master in masters if master.name in names], masters)
    return list(map(catalogue.week, names))


def _faults(masters: Sequence[Master]) -> Iterator[str]:
    by_exercise = faults_by_exercise(masters)
    yield from chain(*by_exercise.values())
    # Running a week with a faulty exercise would only repeat the fault.
    sound = [m for m in masters if not any(by_exercise[each] for each in m.solutions)]
    in_runs = dict(zip(sound, faults_of_each(faults_in_worked_run, sound, 4), strict=True))
    for master in masters:
        faults = (*faults_in_sections(master), *in_runs.get(master, ()))
        yield from (f"{master.path.name}: {fault}" for fault in faults)


def _changes(chosen: Sequence[Master], masters: Sequence[Master]) -> dict[Path, bytes | None]:
    """What each file that is out of date should hold. None stands for one that should go."""
    records, wanted = read_editions(), {}
    for master in chosen:
        try:
            for exercise_id in master.solutions:
                record = records.setdefault(exercise_id, new_editions(exercise_id))
                record.settle(master.name)
                wanted[record.path] = record.text.encode()
            stamps = {e: s for e in sorted(records) if (s := records[e].stamps_in(master.name))}
            files = public_files(master, stamps)
        except Exception as error:  # a declaration is the author's code
            raise UserError(f"{master.path.name}: {explain(error)}") from None
        wanted |= {ROOT / name: text.encode() for name, text in files.items()}
    left_alone = {master.name for master in masters} - {master.name for master in chosen}
    generated = [*ROOT.glob("notebooks/week[0-9][0-9]_*.ipynb"), *ROOT.glob("autograder/week*/*.*")]
    return {path: data for path, data in wanted.items() if not _holds(path, data)} | {
        path: None for path in generated if path not in wanted and _week_of(path) not in left_alone
    }


def _built_with_other_stamps(others: list[Master], chosen: list[Master]) -> list[Master]:
    _changes(chosen, chosen)  # settles their editions
    shared = {problem.exercise.id: problem.stamp for m in chosen for problem in m.problems}
    built = [master for master in others if master.name in catalogue.weeks()]
    return [
        master
        for master in built
        if any(shared.get(e, s) != s for e, s in catalogue.week(master.name).stamped.items())
    ]


def _stamps_built() -> dict[str, str]:
    return {e: stamp for week in catalogue.weeks().values() for e, stamp in week.stamped.items()}


def _refuse(changes: Collection[Path]) -> None:
    if changes:
        names = ", ".join(path.relative_to(ROOT).as_posix() for path in changes)
        raise UserError(f"out of date: {names}. Run `bayesbook build` first.")


def _write(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _week_of(generated: Path) -> str:
    return generated.name[:6] if generated.suffix == ".ipynb" else generated.parent.name


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
