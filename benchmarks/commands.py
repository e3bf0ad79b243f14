"""What each command costs, against importing the libraries that it cannot do without."""

import subprocess
import sys
import tempfile
from pathlib import Path

from bayesbook import catalogue
from benchmarks.timing import command, hold_to_targets, seconds
from tests import classroom


def importing(modules):
    return seconds(lambda: subprocess.run([sys.executable, "-c", f"import {modules}"], check=True))


def main():
    light, scientific = importing("click"), importing("IPython, scipy.stats")
    print(f"import click: {light:.2f} s; IPython and scipy.stats: {scientific:.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for week in catalogue.weeks():
            (folder / f"{week}.ipynb").write_bytes(classroom.student(week, "student01").notebook)
        checks = {path.stem: seconds(command("check", path), 2) for path in folder.glob("*.ipynb")}
        times = {
            "--help": seconds(command("--help")),
            "list": seconds(command("list")),
            "check, week08": checks["week08"],
            f"check, the slowest ({max(checks, key=checks.get)})": max(checks.values()),
            "review final": seconds(command("review", "final", folder), 2),
            "build --check, one week": seconds(command("build", "--check", "week08"), 2),
            "build --check": seconds(command("build", "--check"), 1),
            "publish": seconds(command("publish", folder / "public"), 1),
        }
    for name, taken in times.items():
        print(f"{name}: {taken:.2f} s")
    hold_to_targets(
        [
            ("--help against its imports", times["--help"] / light, 2.5),
            ("list against its imports", times["list"] / light, 2),
            ("the slowest check against its imports", max(checks.values()) / scientific, 3),
        ]
    )


if __name__ == "__main__":
    main()
