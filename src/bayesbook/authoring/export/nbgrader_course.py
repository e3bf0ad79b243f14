"""An nbgrader course with one assignment for each notebook."""

import glob
import logging
import shutil
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from traitlets.config.loader import PyFileConfigLoader

from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.locations import NOTEBOOKS

_CONFIG_FILE = "nbgrader_config.py"
_CONFIG = resources.files("bayesbook.authoring") / "templates" / "nbgrader_config.txt"


def export_nbgrader(folder: Path, sheets: Iterable[Sheet]) -> list[Path]:
    """Submissions, grades and comments that are already in the course are kept."""
    folder = folder.resolve()
    if glob.escape(str(folder)) != str(folder):
        raise UserError(f"nbgrader cannot work in {folder}. Choose a path with no [, * or ?.")
    _claim(folder)
    config = PyFileConfigLoader(_CONFIG_FILE, str(folder)).load_config()
    config.CourseDirectory.root = str(folder)
    quiet = logging.Logger(__name__, logging.CRITICAL)
    written = []
    for sheet in sheets:
        source = folder / "source" / sheet.name
        source.mkdir(parents=True, exist_ok=True)
        for stale in source.glob(f"{sheet.name}_*.ipynb"):
            stale.unlink()
        shutil.copyfile(NOTEBOOKS / sheet.file, source / sheet.file)
        course = CourseDirectory(config=config, assignment_id=sheet.name)
        try:
            GenerateAssignment(course, config=config, force=True, log=quiet).start()
        except NbGraderException:
            raise UserError(
                f"nbgrader cannot update {sheet.name}, most likely because its exercises have "
                "changed since work was handed in. Export to a new folder, or leave that week out "
                "with --weeks."
            ) from None
        written.append(source)
    return written


def _claim(folder: Path) -> None:
    ours = _CONFIG.read_bytes()
    config = folder / _CONFIG_FILE
    if config.is_file() and config.read_bytes().splitlines()[:1] == ours.splitlines()[:1]:
        return
    if config.exists() or (folder / "gradebook.db").exists() or (folder / "source").exists():
        raise UserError(f"{folder} holds another nbgrader course. Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    config.write_bytes(ours)
