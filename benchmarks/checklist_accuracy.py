"""Scores the checklist on a folder of labelled reports.

    python -m benchmarks.checklist_accuracy FOLDER [--misses]

FOLDER/labels.csv has a `report` column of file names, and a column for each box, named as the box
is in lower case. Only the labels `found` and `missing` are clear; any other is left out.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bayesbook.checklist import check_report
from bayesbook.checklist.boxes import BOXES
from bayesbook.checklist.findings import BoxStatus, Finding

CLEAR = ("found", "missing")


class Judged(NamedTuple):
    report: str
    finding: Finding
    label: str

    @property
    def agrees(self) -> bool:
        return self.finding.status == self.label


def judge(folder: Path) -> list[Judged]:
    with (folder / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return [
        Judged(row["report"], finding, row[finding.box.name.lower()].strip().lower())
        for row in rows
        for finding in check_report(folder / row["report"]).boxes
    ]


def share(boxes: list[Judged]) -> str:
    agreed = sum(box.agrees for box in boxes)
    return f"{agreed} of {len(boxes)} ({agreed / max(1, len(boxes)):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the checklist against labels.csv.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each box that disagrees")
    arguments = parser.parse_args()
    judged = judge(arguments.folder)
    clear = [box for box in judged if box.label in CLEAR]
    counts = Counter((box.label, box.finding.status) for box in clear)
    absent = sum(box.label == "missing" for box in clear)
    print(f"{len(judged) // len(BOXES)} reports; {len(judged) - len(clear)} unclear boxes left out")
    print(f"Agree, with unsure as a miss: {share(clear)}")
    print(f"Absent boxes called found: {counts['missing', BoxStatus.FOUND]} of {absent}")
    for label in CLEAR:
        print(f"Labelled {label}:", ", ".join(f"{counts[label, s]} {s}" for s in BoxStatus))
    for box in BOXES:
        print(f"{box.name}: {share([each for each in clear if each.finding.box is box])}")
    for report, finding, label in (box for box in clear if arguments.misses and not box.agrees):
        print(f"{report}, {finding.box.name}: {label}, called {finding.status}. {finding.advice}")


if __name__ == "__main__":
    main()
