"""What a long record costs a check, `practice()` and the progress view."""

import contextlib
import itertools
import random
import tempfile
import timeit
from pathlib import Path

from bayesbook import catalogue, start
from bayesbook.marking.verdict import Status
from bayesbook.student.history import exercises_of
from bayesbook.student.record import Attempt, Record
from benchmarks.timing import hold_to_targets

SIZES = (0, 1_000, 10_000, 100_000)
ROUNDS = 15


def fill(folder, size):
    """A student who gets about a third of all parts wrong, each in a known way."""
    rng = random.Random(0)
    exercises = exercises_of(catalogue.weeks().values())
    record = Record(folder)
    record.path.parent.mkdir(parents=True)
    for seed in range(size):
        exercise = rng.choice(exercises)
        tags = sorted(exercise.tags)
        wrong = {part.name: rng.choice(tags) for part in exercise.parts if rng.random() < 1 / 3}
        statuses = {part.name: Status.CORRECT for part in exercise.parts}
        statuses |= dict.fromkeys(wrong, Status.INCORRECT)
        record.add(Attempt("review", exercise.id, seed, statuses, wrong))


def actions_in(folder):
    with contextlib.chdir(folder):
        grader, _, practice = start("week08")
    # The verdict changes each time, so that every check is written.
    answers = itertools.cycle([{"clinic_mean": 1.25}, {"clinic_mean": "?"}])
    return {
        "check": lambda: grader.check("clinic", next(answers)),
        "practice": practice,
        "progress": grader.progress,
    }


def main():
    with tempfile.TemporaryDirectory() as scratch:
        actions = {}
        for size in SIZES:
            fill(Path(scratch, str(size)), size)
            actions[size] = actions_in(Path(scratch, str(size)))
        seconds = {
            (size, name): min(timeit.repeat(actions[size][name], number=1, repeat=2))
            for size in SIZES
            for name in ("practice", "progress")
        }
        # In turns, so that a busy moment falls on every size alike.
        rounds = [
            [timeit.timeit(actions[size]["check"], number=10) / 10 for size in SIZES]
            for _ in range(ROUNDS)
        ]
    for size, times in zip(SIZES, zip(*rounds, strict=True), strict=True):
        seconds[size, "check"] = min(times)
        shown = (f"{name} {seconds[size, name] * 1000:7.1f} ms" for name in actions[size])
        print(f"{size:>7} attempts:", *shown, sep="  ")
    targets = [
        ("A check, at 10,000 attempts against none", "check", 10_000, 0, 1.1),
        ("practice(), at ten times the attempts", "practice", 100_000, 10_000, 15),
    ]
    hold_to_targets(
        (label, seconds[large, name] / seconds[small, name], most)
        for label, name, large, small, most in targets
    )


if __name__ == "__main__":
    main()
