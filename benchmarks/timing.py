"""What the benchmarks share: a stopwatch, and holding ratios to their targets."""

import subprocess
import sys
import timeit
from collections.abc import Callable, Iterable

Task = Callable[[], object]


def seconds(task: Task, repeats: int = 5) -> float:
    """The best of several runs."""
    return min(timeit.repeat(task, number=1, repeat=repeats))


def command(*arguments: object) -> Task:
    words = [sys.executable, "-m", "bayesbook", *map(str, arguments)]
    return lambda: subprocess.run(words, check=True, capture_output=True)


def hold_to_targets(ratios: Iterable[tuple[str, float, float]]) -> None:
    """Print each named ratio, and exit non-zero if one is above its target."""
    missed = False
    for name, ratio, target in ratios:
        print(f"{name}: {ratio:.2f} (target: at most {target})")
        missed |= ratio > target
    sys.exit(missed)
