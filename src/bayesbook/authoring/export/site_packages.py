"""What a browser's Python loads: our wheel, Pyodide's own libraries, and wheels for the rest."""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bayesbook.authoring.allowed import Files
from bayesbook.errors import UserError

_BROWSER = {"sys_platform": "emscripten", "platform_machine": "wasm32", "extra": ""}
_IN_PYODIDE = {
    *("numpy", "scipy", "pandas", "matplotlib", "jinja2", "charset-normalizer"),
    *("markupsafe", "narwhals", "pyyaml", "traitlets", "typing-extensions", "wrapt"),
}
# The kernel brings IPython, and the other two hold only the widgets' JavaScript.
_NOT_NEEDED = {"ipython", "jupyterlab-widgets", "widgetsnbextension"}


def write_wheels(tree: Files, folder: Path) -> list[str]:
    """Returns the names of the libraries that come from Pyodide instead."""
    needed = _with_their_own(
        tomllib.loads(tree["pyproject.toml"].decode())["project"]["dependencies"]
    )
    others = [f"{name}=={metadata.version(name)}" for name in sorted(needed - _IN_PYODIDE)]
    pure = "--only-binary=:all:", "--platform=any"
    run_module("pip", "download", "--no-deps", *pure, "--dest", str(folder), *others)
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in tree.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        run_module("hatchling", "build", "-t", "wheel", "-d", str(folder), cwd=Path(scratch))
    return sorted(needed & _IN_PYODIDE)


def run_module(module: str, *arguments: str, cwd: Path | None = None) -> None:
    command = [sys.executable, "-m", module, *arguments]
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        cause = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise UserError(f"The site was not written, since {module} failed: {cause}")


def _with_their_own(requirements: Iterable[str]) -> set[str]:
    """The libraries that these name, and those that they need in turn."""
    needed: set[str] = set()
    for each in map(Requirement, requirements):
        name = canonicalize_name(each.name)
        if name not in _NOT_NEEDED and (not each.marker or each.marker.evaluate(_BROWSER)):
            needed.add(name)
            if name not in _IN_PYODIDE:
                needed |= _with_their_own(metadata.requires(name) or [])
    return needed
