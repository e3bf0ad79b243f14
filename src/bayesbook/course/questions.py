"""A multiple-choice question from a master's Markdown, declared as any other exercise is."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

from bayesbook.marking.declare import Choice, Exercise, Move, Option
from bayesbook.marking.syllabus import Topic

Question = Mapping[str, Any]
"""As the build writes it to a week's questions.json."""

_HINTS = (
    "Put the question in your own words, and answer it before you look at the options.",
    "Find where the lesson covers this. Which options can you rule out, and why?",
)


def exercise_from(question: Question) -> Exercise:
    texts = {"story": question["story"], "prompt": question["prompt"], "reason": question["reason"]}

    def field(text: str) -> str:
        """The text goes in as a value, so that its braces need no doubling."""
        texts[name := f"text{len(texts)}"] = text
        return f"{{{name}}}" if text else ""

    options = [
        Option(f"{question['id']}_{letter}", field(option["text"]), field(option["why_not"]))
        for letter, option in zip(ascii_lowercase, question["options"], strict=False)
    ]
    hints = [*_HINTS[: max(0, 2 - len(question["hints"]))], *map(field, question["hints"])]
    name, title, chapters = question["topic"]
    exercise = Exercise(
        question["id"],
        question["title"],
        "{story}",
        topic=Topic(name, title, tuple(chapters)),
        move=Move.__members__.get(question["move"], next(iter(Move))),
        settings=[texts],
    )

    def choice() -> str:
        """{prompt}"""
        return next(option.tag for option in options if not option.why_not)

    exercise.asks(Choice(*options), hints=hints, reason=texts["reason"] and "{reason}")(choice)
    return exercise
