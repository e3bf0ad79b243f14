"""An nbgrader course with one assignment for each notebook."""

import glob
import io
import logging
import os
import re
import shutil
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import resources
from pathlib import Path

from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from traitlets.config.loader import Config, PyFileConfigLoader

from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.locations import NOTEBOOKS

_CONFIG_FILE = "nbgrader_config.py"
_CONFIG = resources.files("bayesbook.authoring") / "templates" / "nbgrader_config.txt"
_WRITTEN = (_CONFIG_FILE, "gradebook.db", "source", "release")
_LOGGED_CAUSE = re.compile(r"^[\w.]+(?:Error|Exception): (.+)", re.MULTILINE)


def export_nbgrader(folder: Path, sheets: Iterable[Sheet]) -> list[Path]:
    """Submissions, grades and comments that are already in the course are kept."""
    folder = folder.resolve()
    if glob.escape(str(folder)) != str(folder):
        raise UserError(f"nbgrader cannot work in {folder}. Choose a path with no [, * or ?.")
    _refuse_another_course(folder)
    with _all_or_nothing(folder), _scripts_on_path():
        if not (folder / _CONFIG_FILE).exists():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / _CONFIG_FILE).write_bytes(_CONFIG.read_bytes())
        config = PyFileConfigLoader(_CONFIG_FILE, str(folder)).load_config()
        config.CourseDirectory.root = str(folder)
        return [_generate(sheet, folder / "source" / sheet.name, config) for sheet in sheets]


def _generate(sheet: Sheet, source: Path, config: Config) -> Path:
    source.mkdir(parents=True, exist_ok=True)
    for stale in source.glob(f"{sheet.name}_*.ipynb"):
        stale.unlink()
    shutil.copyfile(NOTEBOOKS / sheet.file, source / sheet.file)
    log, said = logging.Logger(__name__, logging.ERROR), io.StringIO()
    log.addHandler(logging.StreamHandler(said))
    course = CourseDirectory(config=config, assignment_id=sheet.name)
    try:
        GenerateAssignment(course, config=config, force=True, log=log).start()
    except NbGraderException as error:
        # nbgrader logs the cause, and raises only that something failed.
        cause = [str(error), *_LOGGED_CAUSE.findall(said.getvalue())][-1]
        if re.search(r"(?i)cannot (add|modify)", cause):
            cause = (
                "its exercises have changed since work was handed in. Export to a new folder, or "
                "leave that week out with --weeks"
            )
        raise UserError(
            f"nbgrader cannot update {sheet.name}: {cause.rstrip('.')}. Nothing was changed."
        ) from None
    return source


@contextmanager
def _scripts_on_path() -> Iterator[None]:
    """nbgrader runs `alembic` by name, which an environment that is not activated lacks."""
    before = os.environ.get("PATH", os.defpath)
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    scripts = (sysconfig.get_path("scripts", scheme) for scheme in schemes)
    os.environ["PATH"] = os.pathsep.join([*scripts, before])
    try:
        yield
    finally:
        os.environ["PATH"] = before


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[None]:
    """If the export fails or is interrupted, all that it writes is put back as it was."""
    is_new = not folder.exists()
    with tempfile.TemporaryDirectory() as backup:
        _copy(folder, Path(backup))
        try:
            yield
        except BaseException:
            for path in (folder / name for name in _WRITTEN if (folder / name).exists()):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            _copy(Path(backup), folder)
            if is_new:
                shutil.rmtree(folder, ignore_errors=True)
            raise


def _copy(source: Path, target: Path) -> None:
    for path in (source / name for name in _WRITTEN if (source / name).exists()):
        (shutil.copytree if path.is_dir() else shutil.copy2)(path, target / path.name)


def _refuse_another_course(folder: Path) -> None:
    ours = _CONFIG.read_bytes()
    config = folder / _CONFIG_FILE
    if config.is_file() and config.read_bytes().splitlines()[:1] == ours.splitlines()[:1]:
        return
    if config.exists() or (folder / "gradebook.db").exists() or (folder / "source").exists():
        raise UserError(f"{folder} holds another nbgrader course. Name a new folder.")
