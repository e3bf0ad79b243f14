"""A static JupyterLite site, made from a public tree that the leak guard has cleared."""

import json
import shutil
import sys
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from jupyterlite_core.constants import JUPYTER_CONFIG_DATA, JUPYTERLITE_JSON, SHARE_LABEXTENSIONS

from bayesbook.authoring.allowed import Files
from bayesbook.authoring.export.site_packages import run_module, write_wheels
from bayesbook.authoring.masters import Master
from bayesbook.authoring.publish import cleared_tree, refuse_withdrawal, refuse_wrong_place
from bayesbook.errors import UserError
from bayesbook.facts import facts
from bayesbook.locations import LABEXTENSIONS

_MARKER = ".bayesbook-site.json"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager")
# The kernel reads a wheel's address from its own script's folder, so the site works at any path.
_FROM_THE_KERNEL = "../../../../wheels"


def export_site(
    folder: Path,
    masters: Sequence[Master],
    weeks: Collection[str],
    withdraw: bool = False,
    pyodide: Path | None = None,
) -> None:
    folder = folder.resolve()
    refuse_wrong_place(folder)
    earlier = _written_before(folder)
    if pyodide and not (pyodide / "pyodide.mjs").is_file():
        raise UserError(f"{pyodide} holds no pyodide.mjs. Name an unpacked Pyodide distribution.")
    if not withdraw:
        refuse_withdrawal({Path(n).name[:6] for n in earlier if n.startswith("files/week")}, weeks)
    tree = cleared_tree(masters, weeks)
    # A browser may still hold the last release's settings, which name these files.
    kept = set() if withdraw else {n for n in earlier if n.startswith(("wheels/", "extensions/"))}
    with tempfile.TemporaryDirectory() as scratch:
        _replace(folder, _build(tree, Path(scratch), pyodide), earlier, kept)


def _build(tree: Files, scratch: Path, pyodide: Path | None) -> Path:
    source, site, wheels = scratch / "source", scratch / "site", scratch / "wheels"
    (source / "files").mkdir(parents=True)
    for name, data in tree.items():
        if name.startswith("notebooks/week"):
            (source / "files" / Path(name).name).write_bytes(data)
    packages = write_wheels(tree, wheels)
    packages += [f"{_FROM_THE_KERNEL}/{path.name}" for path in sorted(wheels.iterdir())]
    settings = {
        "appName": facts().title,
        "bayesbookHome": True,
        # Tabs are not restored, since an open notebook starts a Python and cannot be updated.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "litePluginSettings": {f"{_KERNEL}:kernel": {"loadPyodideOptions": {"packages": packages}}},
    }
    _write_json(
        source / JUPYTERLITE_JSON, {"jupyter-lite-schema-version": 0, JUPYTER_CONFIG_DATA: settings}
    )
    if pyodide:
        shutil.copytree(pyodide, source / "static" / "pyodide")
    installed = Path(sys.prefix, SHARE_LABEXTENSIONS)
    extensions = [LABEXTENSIONS / "bayesbook", *(installed / name for name in _EXTENSIONS)]
    build = {
        "output_dir": str(site),
        "apps": ["lab"],
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    run_module("jupyterlite_core", "build", cwd=source)
    shutil.copytree(wheels, site / "wheels")
    (site / ".nojekyll").touch()  # or GitHub Pages would drop the files whose names start with _
    return site


def _written_before(folder: Path) -> set[str]:
    if (folder / _MARKER).is_file():
        try:
            listed = set(json.loads((folder / _MARKER).read_bytes()))
        except (ValueError, TypeError):
            raise UserError(f"{folder / _MARKER} is damaged. Export to a new folder.") from None
        return listed & _files_in(folder)
    if folder.exists() and {p.name for p in folder.iterdir()} - {".git", ".DS_Store", "CNAME"}:
        raise UserError(f"{folder} holds something other than a site. Name a new or empty folder.")
    return set()


def _replace(folder: Path, site: Path, earlier: set[str], kept: set[str]) -> None:
    names = _files_in(site) | kept
    for name in earlier - names:
        (folder / name).unlink()
    folder.mkdir(parents=True, exist_ok=True)
    # The list of files goes first, so that an interrupted run can be repeated.
    _write_json(folder / _MARKER, sorted(names))
    shutil.copytree(site, folder, dirs_exist_ok=True)


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=0), encoding="utf-8")
