"""Scores the nudges for own words on files of labelled sentences.

    python -m benchmarks.nudge_accuracy FILE.jsonl ... [--misses]

Each line has `exercise` (an id), `text` (an answer to its own-words prompt, on the notebook's
numbers) and `label`: `right`, `wrong` or `incomplete`. Other keys are ignored.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import bayesbook

LABELS = ("wrong", "right", "incomplete")


class Scored(NamedTuple):
    exercise: str
    text: str
    label: str
    nudge: str | None


def nudge_for(exercise: str, text: str) -> str | None:
    part = f"{exercise}_words"
    verdict = bayesbook.check(exercise, {part: text}).parts[part]
    if verdict.status != "noted":
        raise ValueError(f"{text!r} is {verdict.status}: {verdict.message}")
    return verdict.mistake


def score(file: Path) -> list[Scored]:
    lines = filter(str.strip, file.read_text(encoding="utf-8").splitlines())
    return [
        Scored(row["exercise"], row["text"], row["label"], nudge_for(row["exercise"], row["text"]))
        for row in map(json.loads, lines)
    ]


def nudged(sentences: Sequence[Scored], label: str) -> tuple[int, int]:
    """How many with this label were nudged, and how many there are."""
    labelled = [each for each in sentences if each.label == label]
    return sum(each.nudge is not None for each in labelled), len(labelled)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the nudges on labelled sentences.")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true", help="list each sentence that disagrees")
    options = parser.parse_args()
    sentences = [each for file in options.files for each in score(file)]
    for name in [*sorted({each.exercise for each in sentences}), "all"]:
        own = [each for each in sentences if name in ("all", each.exercise)]
        counts = {label: nudged(own, label) for label in LABELS}
        shares = (f"{k} {n} of {m} ({n / max(1, m):.1%})" for k, (n, m) in counts.items())
        print(f"{name:12} nudged:", ", ".join(shares))
    for each in sentences if options.misses else ():
        if each.label == ("right" if each.nudge else "wrong"):
            print(f"{each.exercise}, {each.label}, {each.nudge or 'no nudge'}: {each.text}")


if __name__ == "__main__":
    main()
