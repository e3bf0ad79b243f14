"""Real Pyodide from npm, with those of its libraries that PyPI has for WebAssembly.

That is NumPy and the pure-Python ones. SciPy, pandas and matplotlib stay in its list of packages
with no file behind them, so they fail to load, and nothing stands in for them.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock

VERSION = "314.0.7"
CACHE = Path(tempfile.gettempdir(), f"bayesbook-pyodide-{VERSION}")
_WANTED = ("ipython", "jedi", "micropip", "jinja2", "charset-normalizer", "typing-extensions")
_WITH_OPTIONAL_C = ("markupsafe", "pyyaml")


def distribution():
    with FileLock(f"{CACHE}.lock"):
        if not CACHE.exists():
            with tempfile.TemporaryDirectory() as scratch:
                shutil.move(_assemble(Path(scratch)), CACHE)
    return CACHE


def versions():
    """The library versions of Pyodide's own distribution."""
    packages = json.loads((distribution() / "pyodide-lock.json").read_bytes())["packages"]
    return {name: package["version"] for name, package in packages.items()}


def _assemble(scratch):
    subprocess.run(["npm", "pack", f"pyodide@{VERSION}"], cwd=scratch, check=True)
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        archive.extractall(scratch, filter="data")
    folder = scratch / "package"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    packages, names = lock["packages"], list(_WANTED)
    for name in names:
        names += [n.replace("_", "-") for n in packages[name]["depends"] if n not in names]
    pinned = [
        f"{name}=={packages[name]['version']}" for name in names if name not in _WITH_OPTIONAL_C
    ]
    _download(folder, f"pyemscripten_{lock['info']['abi_version']}_wasm32", "numpy", *pinned)
    for name in _WITH_OPTIONAL_C:
        _add_without_c(folder, name, packages[name]["version"])
    for wheel in folder.glob("*.whl"):
        name = wheel.name.partition("-")[0].replace("_", "-").lower()
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        packages[name] |= {"file_name": wheel.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder


def _add_without_c(folder, library, version):
    """Its compiled speed-up is optional, so the same release serves without that file."""
    _download(folder, "win_amd64", f"{library}=={version}")
    (native,) = folder.glob("*win_amd64.whl")
    pure = folder / f"{library}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(native) as source, zipfile.ZipFile(pure, "w") as target:
        for name in source.namelist():
            if not name.endswith(".pyd"):
                target.writestr(name, source.read(name))
    native.unlink()


def _download(folder, platform, *requirements):
    options = [
        "--no-deps",
        "--only-binary=:all:",
        f"--platform={platform}",
        "--python-version=3.14",
    ]
    command = [sys.executable, "-m", "pip", "download", "-q", *options, "--dest", folder]
    subprocess.run([*command, *requirements], check=True)
