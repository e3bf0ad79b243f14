"""Hints and their worked example: HTML for a notebook, and plain text for a terminal."""

from collections.abc import Sequence

from bayesbook.render.cards import Shown
from bayesbook.render.pages import for_a_notebook, plain


def hint_card(hints: Sequence[tuple[str, str]], example: str = "", footer: str = "") -> Shown:
    """Each hint is a heading and a line of Markdown. The example is paragraphs of it."""
    lines = [f"{heading}: {plain(hint, maths=True)}" for heading, hint in hints]
    if example:
        worked = (plain(line, maths=True) for line in example.split("\n") if line != "```")
        lines += ["", "Worked example", *worked]
    text = "\n".join([*lines, plain(footer)]).strip()
    return Shown(for_a_notebook("hints.html", hints=hints, example=example, footer=footer), text)
