"""The allow-list: the only files that go from here to students."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from bayesbook.catalogue import CONTENTS_FILE, QUESTIONS_FILE, Sheet
from bayesbook.locations import AUTOGRADER, COURSE_FILE, NOTEBOOKS, PACKAGE

Files = dict[str, bytes]
"""Contents, by a path with forward slashes."""

TREE_MARKER = ".bayesbook-public.json"
PROJECT_FILES = ("pyproject.toml", "environment.yml", ".gitignore")

_EXTENSION = r"labextensions/bayesbook/ (?:static/)? [\w.-]+\.js(?:on)?"
_IN_THE_PACKAGE = r"""(?!shipped/) (?!(?:.*/)?(?:tests?[/_]|conftest|solutions_private))
    (?: (?:\w+/)* \w+\.py
      | py\.typed
      | updating/first_release/week\d\d\.json
      | course/exercises/ [^/.]+/ [^/.]+\.py
      | course/(?:data|exercises)/ (?:[^/.][^/]*/)* [^/.][^/]* \.(?i:csv|png|jpe?g|gif|webp|svg)
      | (?:\w+/)* (?:templates|starters|lab_config)/ (?:\w+/)*
        \w+\.(?:html|css|js|json|txt|md|qmd|csv)
    )"""
_PUBLIC_PATH = re.compile(
    rf"""(?:src/)?bayesbook/ {_IN_THE_PACKAGE}
    | (?: (?:src/)?bayesbook | bayesbook-[^/]+\.data/data/share/jupyter )/ {_EXTENSION}
    | (?:bayesbook/shipped/)? notebooks/ (?: README\.md | week\d\d_\w+\.ipynb )
    | (?:bayesbook/shipped/)? autograder/
      (?: README\.md | week\d\d/ (?:\w+\.py|(?:contents|questions)\.json) )
    | (?:bayesbook/shipped/)? course\.toml
    | colab/ week\d\d_\w+\.ipynb
    | docs/ [\w-]+\.md
    | bayesbook-[^/]+\.dist-info/ (?: METADATA | RECORD | WHEEL | entry_points\.txt | licenses/.+ )
    | README\.md | LICEN[CS]E(?:\.md|\.txt)? | PKG-INFO | \.gitattributes
    | {"|".join(map(re.escape, (TREE_MARKER, *PROJECT_FILES)))}""",
    re.VERBOSE,
)


def is_allowed(name: str) -> bool:
    """Whether a path belongs in a public tree, an sdist or a wheel."""
    return bool(_PUBLIC_PATH.fullmatch(name))


def package_files(withheld: Collection[Path] = ()) -> Files:
    """The package's code and data, without any week's notebook or tests."""
    found = (path for path in sorted(PACKAGE.rglob("*")) if path.is_file() and path not in withheld)
    ours = (p for p in found if is_allowed(f"bayesbook/{p.relative_to(PACKAGE).as_posix()}"))
    return read_files((path for path in ours if PACKAGE / "shipped" not in path.parents), PACKAGE)


def week_files(sheet: Sheet) -> Files:
    """A week's notebook and otter tests, and the course's facts, by their paths in a tree."""
    tests = [CONTENTS_FILE, *(f"{exercise.id}.py" for exercise in sheet.exercises)]
    tests += [path.name for path in (AUTOGRADER / sheet.name).glob(QUESTIONS_FILE)]
    paths = [NOTEBOOKS / sheet.file, *(AUTOGRADER / sheet.name / name for name in tests)]
    return read_files([COURSE_FILE, *paths], NOTEBOOKS.parent)


def read_files(paths: Iterable[Path], top: Path) -> Files:
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}
