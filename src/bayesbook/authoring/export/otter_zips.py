"""Autograder zips for `otter run`, `otter grade` and Gradescope."""

import json
import tempfile
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from otter import generate

from bayesbook.authoring.allowed import package_files, under, week_files
from bayesbook.catalogue import Sheet
from bayesbook.locations import AUTOGRADER

# No test is hidden, so Gradescope may show each exercise's result as soon as it has one.
_CONFIG = {"show_all_public": True}


def export_otter(folder: Path, sheets: Iterable[Sheet]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    package = package_files()
    written = []
    with tempfile.TemporaryDirectory(prefix=".bayesbook-", dir=folder) as scratch:
        config, requirements, draft = (Path(scratch, n) for n in ("config", "needs", "draft.zip"))
        config.write_text(json.dumps(_CONFIG), encoding="utf-8")
        requirements.write_text("\n".join(_requirements()), encoding="utf-8")
        for sheet in sheets:
            generate.main(
                tests_dir=str(AUTOGRADER / sheet.name),
                output_path=str(draft),
                config=str(config),
                requirements=str(requirements),
                no_environment=True,
            )
            # Gradescope cannot install us by name. Otter puts `files/` beside the submission.
            support = under("files/bayesbook", package | under("shipped", week_files(sheet)))
            with zipfile.ZipFile(draft, "a", zipfile.ZIP_DEFLATED) as archive:
                for name, data in support.items():
                    archive.writestr(name, data)
            written.append(draft.replace(folder / f"{sheet.name}.zip"))
    return written


def _requirements() -> list[str]:
    """Ours, less otter, which adds itself at its exact version."""
    declared = metadata.requires("bayesbook") or []
    return [line for line in declared if "extra ==" not in line and "otter-grader" not in line]
