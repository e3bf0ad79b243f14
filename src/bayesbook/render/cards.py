"""Verdicts as a card: HTML for a notebook, and plain text for a terminal."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.notation import unformatted
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.render.pages import for_a_notebook, is_ours, plain, render
from bayesbook.render.pictures import Picture
from bayesbook.render.terminal import printable

LABELS = {
    Status.CORRECT: "Correct",
    Status.FOLLOWS: "Follows on",
    Status.IMPRECISE: "Can't tell yet",
    Status.INCORRECT: "Not yet",
    Status.UNREADABLE: "Can't read",
    Status.BLANK: "Blank",
    Status.NOTED: "Noted",
    Status.ERROR: "Our fault",
    Status.NEEDS_RUN: "Needs a run",
}
_TEXT_WIDTH = 88


@dataclass(frozen=True)
class Shown:
    """Something that a notebook displays as HTML, and a terminal as text."""

    html: str
    text: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.text


def standing(feedback: Feedback) -> str:
    """Where the student is with an exercise, in words and never as a score."""
    statuses = {verdict.status for verdict in feedback.parts.values()}
    if statuses == {Status.BLANK}:
        return "Not started"
    return "Done" if statuses <= {Status.CORRECT, Status.NOTED} else "In progress"


def card_html(
    feedback: Feedback,
    pictures: Mapping[str, Picture] | None = None,
    footer: str = "",
    problem: Problem | None = None,
    reworded: Callable[[str], str] = str,
) -> str:
    """With its `problem`, a card recalls each question, since a control hides its answer's name."""
    return for_a_notebook(
        "card.html",
        title=problem.exercise.title if problem else "",
        questions={reworded(name): reworded(q) for name, q in _questions(problem).items()},
        untouched=UNTOUCHED,
        feedback=feedback,
        standing=standing(feedback),
        labels=LABELS,
        pictures=pictures or {},
        footer=footer,
    )


def card_text(feedback: Feedback, footer: str = "") -> str:
    lines = [f"{feedback.exercise}: {standing(feedback)}"]
    for name, verdict in feedback.parts.items():
        lines.append(f"  [{LABELS[verdict.status]}] {name}")
        read = [f"I read: {printable(verdict.read)}"] if verdict.read else []
        lines += [
            _indented(line)
            for line in [*read, *plain(verdict.message, is_ours(verdict)).splitlines()]
        ]
    return "\n".join([*lines, f"  {plain(footer)}"] if footer else lines)


def summary(marked: Sequence[tuple[str, Feedback]], footer: str) -> Shown:
    """A line for each exercise's title and feedback, naming the parts that are left."""
    rows = [
        (f"{number}. {title}", standing(feedback), _left(feedback))
        for number, (title, feedback) in enumerate(marked, 1)
    ]
    lines = [f"{name}: {state}{left and f' ({left})'}" for name, state, left in rows]
    text = "\n".join([*lines, plain(footer)]).strip()
    return Shown(render("summary.html", rows=rows, footer=footer), text)


def note(heading: str, message: str) -> Shown:
    """A hint, a tip or any other short word to the student."""
    html = render("note.html", heading=heading, message=message)
    return Shown(html, f"{heading}: {plain(message)}")


@lru_cache(maxsize=64)
def _questions(problem: Problem | None) -> dict[str, str]:
    if problem is None:
        return {}
    prompts = {part.name: problem.public.fill(part.prompt) for part in problem.exercise.parts}
    return {name: unformatted(prompt.partition("\n\n")[0]) for name, prompt in prompts.items()}


def _left(feedback: Feedback) -> str:
    if standing(feedback) != "In progress":
        return ""
    return ", ".join(
        f"{name}: {LABELS[verdict.status].lower()}"
        for name, verdict in feedback.parts.items()
        if verdict.status not in (Status.CORRECT, Status.NOTED)
    )


def _indented(line: str) -> str:
    margin = " " * 6
    return textwrap.fill(
        printable(line), _TEXT_WIDTH, initial_indent=margin, subsequent_indent=margin
    )
