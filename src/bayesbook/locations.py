"""Where the generated notebooks and otter tests are, in a checkout or an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parents[1]
COURSE = PACKAGE / "course"
COURSE_FILE = ROOT / "course.toml"
LABEXTENSIONS = PACKAGE / "labextensions"
"""Holds the JupyterLab extension, as `make extension` builds it."""
NOTEBOOKS = ROOT / "notebooks"
AUTOGRADER = ROOT / "autograder"
MASTERS = ROOT / "solutions_private"
