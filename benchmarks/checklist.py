"""What checking a report costs, against starting the command, and how that grows."""

import tempfile
from pathlib import Path

from benchmarks.timing import command, hold_to_targets, seconds

SAMPLES = Path(__file__).parents[1] / "tests" / "data" / "reports"
USUAL_CHARACTERS = 20_000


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
    return seconds(command("checklist", download, "--out", folder / f"pages{students}"), 2)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        report = folder / "report.qmd"
        start = seconds(command("checklist", "--help"))
        usual, long, longest = (
            seconds(command("checklist", write_report(report, USUAL_CHARACTERS * times)))
            for times in (1, 10, 45)
        )
        small, large = class_seconds(folder, 20), class_seconds(folder, 200)
    print(f"--help {start:.2f} s; a report of 20 kB {usual:.2f} s, 200 kB {long:.2f} s, ", end="")
    print(f"900 kB {longest:.2f} s; a class of 20 {small:.2f} s, of 200 {large:.2f} s")
    ratios = [
        ("a usual report against --help", usual / start, 3),
        ("time per character, 900 kB against 200 kB", longest / long / 4.5, 1.2),
        ("time per student, 200 against 20", large / small / 10, 1.2),
    ]
    hold_to_targets(ratios)


if __name__ == "__main__":
    main()
