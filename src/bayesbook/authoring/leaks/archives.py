"""The other ways out of the master: its wheel, its sdist and `git archive`, each really built."""

import io
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from bayesbook.authoring.allowed import Files
from bayesbook.errors import UserError


def archives_of(root: Path) -> dict[str, Files]:
    """Each one's files, by its name. A folder that is no repository has no archive."""
    found = distributions(root)
    if (root / ".git").exists():
        found["git archive"] = _untar(_run(root, "git", "archive", "--format=tar", "HEAD"))
    return found


def distributions(root: Path) -> dict[str, Files]:
    if not find_spec("hatchling"):
        raise ModuleNotFoundError("The leak guard builds the package.", name="hatchling")
    with tempfile.TemporaryDirectory() as scratch:
        _run(root, sys.executable, "-m", "hatchling", "build", "--directory", scratch)
        with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as archive:
            wheel = {name: archive.read(name) for name in archive.namelist()}
        sdist = _untar(next(Path(scratch).glob("*.tar.gz")).read_bytes())
    return {"wheel": wheel, "sdist": {n.partition("/")[2]: data for n, data in sdist.items()}}


def _untar(data: bytes) -> Files:
    """A link has no contents to clear, so it is listed under a name that is never allowed."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            if member.isfile() and (stream := archive.extractfile(member)):
                files[member.name] = stream.read()
            elif not member.isdir():
                files[f"{member.name} (a link)"] = b""
    return files


def _run(folder: Path, *command: str) -> bytes:
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        cause = done.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise UserError(f"The leak guard could not run `{' '.join(command[:4])}`: {cause}")
    return done.stdout
