"""Moving into a Python that someone else looks after, as on Colab or a JupyterHub.

It runs before any other library can be counted on, so it imports none.
"""

import re
import subprocess
import sys
import tempfile
from importlib import invalidate_caches, metadata
from pathlib import Path

# The host has its own Jupyter, and otter would replace Colab's widgets. Checks work without it.
_LEFT_TO_THE_HOST = {
    "jupyterlab",
    "jupyter-server",
    "otter-grader",
    "nbconvert",
    "argon2-cffi-bindings",
}


def add_missing() -> None:
    """Install the libraries that are absent, holding every one that is present to its version."""
    # Reversed, so that of two copies the one that Python imports is the one that counts.
    found = reversed(list(metadata.distributions()))
    present = {_name(each.name): each.version for each in found if "Name" in each.metadata}
    missing = [
        needed
        for needed in metadata.requires("bayesbook") or []
        if "extra ==" not in needed and _name(needed) not in present.keys() | _LEFT_TO_THE_HOST
    ]
    if missing:
        with tempfile.TemporaryDirectory() as scratch:
            held = Path(scratch, "held.txt")
            held.write_text("".join(f"{n}==={v}\n" for n, v in present.items()), encoding="utf-8")
            _pip_install("--prefer-binary", "--constraint", str(held), *missing)


def _pip_install(*arguments: str) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        sys.exit(f"The workbook could not be installed. Show your TA this:\n{done.stderr.strip()}")
    invalidate_caches()


def _name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


if __name__ == "__main__":
    # Run by its path in a copy of the public tree. Editable, so that each pull is an update.
    _pip_install("--no-deps", "--editable", str(Path(__file__).resolve().parents[2]))
    subprocess.run(
        [sys.executable, "-c", "from bayesbook.guest import add_missing; add_missing()"], check=True
    )
    print("Installed. Now choose Kernel > Restart Kernel, and run the first gray cell again.")
