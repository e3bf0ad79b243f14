"""Hints for one part, each shown under the earlier ones, and then a worked example."""

from collections import Counter
from collections.abc import Callable

from bayesbook import catalogue
from bayesbook.course.sections import where_to_reread
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.words import Words
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.marking.worked_examples import worked_example
from bayesbook.render.cards import Shown, note
from bayesbook.render.hints import hint_card


class Hints:
    """Remembers how many hints each part of each problem has had."""

    def __init__(self) -> None:
        self._asked: Counter[tuple[str, int | None]] = Counter()
        self.latest: dict[tuple[str, int | None], tuple[str, int]] = {}
        """For each exercise and seed, the part last asked about and how many hints it has had."""

    def next_for(
        self,
        problem: Problem,
        feedback: Feedback,
        reworded: Callable[[str], str] = str,
        part: str | None = None,
        upto: int = 0,
    ) -> Shown:
        """For the part with this name or key, or else for the first unfinished one.

        `reworded` changes the answers' names, and `upto` shows that many hints, and no more.
        """
        chosen = _first_unfinished(problem, feedback) if part is None else _named(problem, part)
        if chosen is None:
            return note("No hint needed", "Every part that can be checked is right.")
        name, kind = reworded(chosen.name), problem.kinds[chosen]
        if isinstance(kind, Words):
            return hint_card([(f"Hint for {name}", "Ask yourself: " + " ".join(kind.review))])
        asked, hints = upto or self._asked[chosen.name, problem.seed] + 1, problem.hints(chosen)
        self._asked[chosen.name, problem.seed] = asked
        self.latest[problem.exercise.id, problem.seed] = chosen.name, asked
        shown = [
            (f"Hint {number} of {len(hints)} for {name}", reworded(hint))
            for number, hint in enumerate(hints[:asked], 1)
        ]
        if asked > len(hints):
            return hint_card(shown, example=reworded(_example(problem, chosen)))
        more = "another hint" if asked < len(hints) else "a worked example"
        return hint_card(shown, footer=f"Ask again for {more}.")


def split_request(name: str, part: str | None = None) -> tuple[str, str | None]:
    """The exercise and the part in `hint("sum")`, `hint("sum_total")` or `hint("sum", "total")`."""
    if not isinstance(name, str) or not isinstance(part, str | None):
        raise UserError("Put the name in quotes, between the brackets of `hint()`.")
    entries = [entry for sheet in catalogue.weeks().values() for entry in sheet.exercises]
    if all(entry.id != name for entry in entries):
        owners = [entry.id for entry in entries if name.startswith(f"{entry.id}_")]
        if owners:
            return max(owners, key=len), part or name
    return name, part or None


def _first_unfinished(problem: Problem, feedback: Feedback) -> Part | None:
    judged = (part for part in problem.exercise.parts if part.judged)
    return next((p for p in judged if feedback.parts[p.name].status != Status.CORRECT), None)


def _named(problem: Problem, name: str) -> Part:
    parts = problem.exercise.parts
    for part in parts:
        if name.strip().lower().replace(" ", "_") in (part.name.lower(), part.key.lower()):
            return part
    names = ", ".join(f'"{part.name}"' for part in parts)
    raise UserError(f'There is no part called "{name[:60]}". This exercise has {names}.')


def _example(problem: Problem, part: Part) -> str:
    example = worked_example(problem, part)
    if example is None:
        return f"For this part, reread {where_to_reread(problem.exercise, part)}."
    story, *rest = example.paragraphs
    lines = example.problem.provided()
    data = ["\n".join(["```", *lines, "```"])] if lines else []
    opening = "This is the same problem on other numbers. Follow its steps with your own."
    return "\n\n".join([f"*{opening}*", story, *data, *rest])
