"""Autograder zips for `otter run`, `otter grade` and Gradescope."""

import json
import tempfile
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from otter import generate

from bayesbook.adapters.otter_plugin import Prepare
from bayesbook.authoring.allowed import Files, package_files, under, week_files
from bayesbook.authoring.withheld import withheld_files
from bayesbook.catalogue import Sheet
from bayesbook.locations import AUTOGRADER

# A container cannot install Bayesbook by name, so each zip brings a copy and points Python at it.
_LIBRARY = "files/library"
_FIND_LIBRARY = f"\nexport PYTHONPATH=/autograder/source/{_LIBRARY}\n".encode()


def export_otter(folder: Path, sheets: Iterable[Sheet]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for sheet in sheets:
        files = _generated_by_otter(sheet)
        files["run_autograder"] = files["run_autograder"].replace(b"\n", _FIND_LIBRARY, 1)
        package = package_files(withheld_files([sheet], strict=False))
        files |= under(f"{_LIBRARY}/bayesbook", package | under("shipped", week_files(sheet)))
        written.append(folder / f"{sheet.name}.zip")
        with zipfile.ZipFile(written[-1], "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    return written


def _generated_by_otter(sheet: Sheet) -> Files:
    settings = {
        "plugins": [{f"{Prepare.__module__}.{Prepare.__name__}": {"workbook": sheet.name}}],
        "show_all_public": True,  # no test is hidden, so each exercise's result can be shown
    }
    with tempfile.TemporaryDirectory() as scratch:
        config, requirements, output = (Path(scratch, n) for n in ("config", "needs", "out.zip"))
        config.write_text(json.dumps(settings), encoding="utf-8")
        requirements.write_text("\n".join(_requirements()), encoding="utf-8")
        generate.main(
            tests_dir=str(AUTOGRADER / sheet.name),
            output_path=str(output),
            config=str(config),
            requirements=str(requirements),
            no_environment=True,
        )
        with zipfile.ZipFile(output) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def _requirements() -> list[str]:
    """Ours, less otter, which adds itself at its exact version."""
    declared = metadata.requires("bayesbook") or []
    return [line for line in declared if "extra ==" not in line and "otter-grader" not in line]
