"""Hints, one at a time, for the first unfinished part."""

from collections import Counter
from collections.abc import Callable

from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.render.cards import Shown, note


class Hints:
    def __init__(self) -> None:
        self._given: Counter[tuple[str, int | None]] = Counter()

    def next_for(
        self, problem: Problem, feedback: Feedback, reworded: Callable[[str], str] = str
    ) -> Shown:
        judged = (part for part in problem.exercise.parts if part.judged)
        part = next((p for p in judged if feedback.parts[p.name].status != Status.CORRECT), None)
        if part is None:
            return note("No hint needed", "Every part that can be checked is right.")
        hints = problem.hints(part)
        self._given[part.name, problem.seed] += 1
        number = min(self._given[part.name, problem.seed], len(hints))
        after = "Run this cell again for another."
        if number == len(hints):
            after = f"That is the last one. For more, reread {problem.exercise.topic.reading}."
        heading = f"Hint {number} of {len(hints)} for {part.name}"
        return note(reworded(heading), reworded(f"{hints[number - 1]}\n*{after}*"))
