"""Which course a test runs on, so that editing the real one breaks no test of the engine.

Tests in ENGINE_FOLDERS see `fixture_course/`, unless their file has `pytest.mark.real_course`. The
product has no switch for this. A copy of the repository is made with the fixture as its course, and
each test's imports, subprocesses and kernels get one copy of the package or the other.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

TESTS = Path(__file__).parent
REPOSITORY = TESTS.parent
ENGINE_FOLDERS = ("authoring", "batch", "cli", "extension", "notebook", "student")
SCRATCH = "BAYESBOOK_TESTS_SCRATCH"

_PACKAGES = ("bayesbook", "tests", "benchmarks")
_NOT_COPIED = (".git", ".venv", ".*_cache", ".hypothesis", "node_modules", "my-workbook", "dist")
_THE_COURSES_OWN = ("tests/data", "notebooks/week*", "autograder/week*", "solutions_private")
_THE_COURSES_OWN += tuple(f"src/bayesbook/course/{n}" for n in ("exercises/[!_]*", "data"))


def copy_repository(source, target, leaving_out=()):
    left_out = {path for pattern in leaving_out for path in source.glob(pattern)}

    def ignore(folder, names):
        litter = shutil.ignore_patterns(*_NOT_COPIED)(folder, names)
        return litter | {name for name in names if Path(folder, name) in left_out}

    return shutil.copytree(source, target, ignore=ignore)


@cache
def fixture_repository():
    """Built once in a run, by whichever worker needs it first."""
    scratch = Path(os.environ[SCRATCH]).resolve()
    root, fixture = scratch / "fixture", TESTS / "fixture_course"
    with FileLock(scratch / "lock"):
        if not root.exists():
            copy_repository(REPOSITORY, root, _THE_COURSES_OWN)
            shutil.copytree(fixture / "course", root / "src/bayesbook/course", dirs_exist_ok=True)
            shutil.copytree(fixture / "solutions_private", root / "solutions_private")
            shutil.copy(fixture / "course.toml", root)
            environment = os.environ | {"PYTHONPATH": str(root / "src")}
            build = [sys.executable, "-m", "bayesbook", "build"]
            done = subprocess.run(build, env=environment, capture_output=True, encoding="utf-8")
            (scratch / "faults").write_text(done.stderr if done.returncode else "", "utf-8")
    if faults := (scratch / "faults").read_text("utf-8"):
        raise RuntimeError(f"tests/fixture_course does not build: {faults}")
    return root


@cache
def wants_fixture(path):
    if not any(path.is_relative_to(TESTS / folder) for folder in ENGINE_FOLDERS):
        return False
    return path.is_file() and "pytest.mark.real_course" not in path.read_text(encoding="utf-8")


class Switch:
    """Keeps the modules of the course that is not in use out of sight."""

    def __init__(self):
        self._on_fixture = False
        self._modules = {}
        self._python_path = os.environ.get("PYTHONPATH", "")

    def to_course_of(self, path):
        if wants_fixture(path) == self._on_fixture:
            return
        source = str(fixture_repository() / "src")
        self._on_fixture = not self._on_fixture
        ours = [name for name in sys.modules if name.partition(".")[0] in _PACKAGES]
        hidden = {name: sys.modules.pop(name) for name in ours}
        sys.modules.update(self._modules)
        self._modules = hidden
        if self._on_fixture:
            sys.path.insert(0, source)
        else:
            sys.path.remove(source)
        paths = [source if self._on_fixture else "", self._python_path]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
