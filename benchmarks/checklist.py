"""What checking a report costs, against starting the command, and how that grows.

Run with `.venv/bin/python benchmarks/checklist.py`. It exits non-zero if a target is missed.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "tests" / "data" / "reports"
USUAL_CHARACTERS = 20_000
REPEATS = 7


def seconds(*arguments: str | Path, repeats: int = REPEATS) -> float:
    """The best of several runs of the command."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        command = [sys.executable, "-m", "bayesbook", *map(str, arguments)]
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return min(times)


def write_report(path: Path, characters: int) -> Path:
    """The sample reports end to end, which gives every rule something to find."""
    bodies = [p.read_text("utf-8").split("---\n", 2)[-1] for p in sorted(SAMPLES.glob("*md"))]
    text = "\n".join(bodies)
    path.write_text((text * (1 + characters // len(text)))[:characters], "utf-8")
    return path


def class_seconds(folder: Path, students: int) -> float:
    download = folder / f"class{students}"
    download.mkdir()
    for student in range(students):
        write_report(download / f"student{student:03}.qmd", USUAL_CHARACTERS)
    return seconds("checklist", download, "--out", folder / f"pages{students}", repeats=2)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        start = seconds("checklist", "--help")
        usual, long, longest = (
            seconds("checklist", write_report(folder / "report.qmd", USUAL_CHARACTERS * times))
            for times in (1, 10, 45)
        )
        small, large = class_seconds(folder, 20), class_seconds(folder, 200)
    print(f"--help {start:.2f} s; a report of 20 kB {usual:.2f} s, 200 kB {long:.2f} s, ", end="")
    print(f"900 kB {longest:.2f} s; a class of 20 {small:.2f} s, of 200 {large:.2f} s")
    ratios = [
        ("a usual report against --help", usual / start, 1.5),
        ("time per character, 900 kB against 200 kB", longest / long / 4.5, 1.2),
        ("time per student, 200 against 20", large / small / 10, 1.2),
    ]
    for name, ratio, target in ratios:
        print(f"{name}: {ratio:.2f} (target: at most {target})")
    return any(ratio > target for _, ratio, target in ratios)


if __name__ == "__main__":
    sys.exit(main())
