"""Reading the multiple-choice questions that are written in a master's Markdown."""

import re
from collections import defaultdict
from dataclasses import astuple
from pathlib import Path
from string import ascii_lowercase
from textwrap import dedent

from bayesbook.course import registry, topics
from bayesbook.course.questions import Question
from bayesbook.course_files import with_pictures
from bayesbook.errors import UserError
from bayesbook.marking.syllabus import Move, Topic

_BLOCK = re.compile(
    r"^(?P<fence>`{3,}) *\{question\}(?P<id>[^\n]*)\n(?P<body>.*?)^(?P=fence)[ \t]*$",
    re.MULTILINE | re.DOTALL,
)
_FIELD = re.compile(r"^[ \t]*:(\w+):(.*)\n", re.MULTILINE)
_BOX = re.compile(r"^[ \t]*[-*+] *\[ ?([xX]?) ?\]", re.MULTILINE)
_QUOTE = re.compile(r"^[ \t]*>", re.MULTILINE)
_FIELDS = ("title", "hint", "topic", "move")
# What is left of a question whose fence is mistyped.
STRAY = r"(?i:\{question\b)|^[ \t]*[-*+] *\[[xX]\].*\n(?:.+\n)*?[ \t]+>|^`{3,} *\{[^`]*?\[[xX]\]"


def with_questions_declared(body: str, subject: str, folder: Path) -> str:
    """Declare each question, and leave in its place the cell that solves it."""
    solved = re.findall(r"^:solves: *(\w+)", body, re.MULTILINE)
    neighbor = next(filter(None, map(registry.all_exercises().get, solved)), None)
    topic = neighbor.topic if neighbor else Topic("-".join(subject.lower().split()), subject, ())
    move = neighbor.move if neighbor else next(iter(Move))

    def solution(block: re.Match[str]) -> str:
        name = block["id"].strip()
        try:
            question = _question(name, with_pictures(block["body"], beside=folder), topic, move)
        except UserError as error:
            raise UserError(f"question {name}: {error}") from None
        registry.declare_question(question)
        right = [bool(option["why_not"]) for option in question["options"]].index(False)
        return f'```{{code-cell}}\n:solves: {name}\n{name}_choice = "{ascii_lowercase[right]}"\n```'

    return _BLOCK.sub(solution, body)


def _question(name: str, body: str, topic: Topic, move: Move) -> Question:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise UserError("give it an id of one word in small letters, as in ```{question} spread")
    if "{code-cell}" in body or "{question}" in body:
        raise UserError("its closing fence is missing")
    fields = _fields(body)
    text, *boxes = _BOX.split(_FIELD.sub("", body))
    story, _, prompt = dedent(text).strip().rpartition("\n\n")
    if not prompt or prompt.endswith("```"):
        story, prompt = "", dedent(text).strip()
    if not prompt:
        raise UserError("write the question above its options")
    options, reason = _options(boxes[::2], boxes[1::2])
    known = {each.name: each for each in vars(topics).values() if isinstance(each, Topic)}
    return {
        "id": name,
        "title": fields["title"][0] if fields["title"] else "A quick question",
        "story": story.strip(),
        "prompt": prompt,
        "options": options,
        "reason": reason,
        "hints": fields["hint"],
        "topic": astuple(
            known[_one_of(fields["topic"], list(known))] if fields["topic"] else topic
        ),
        "move": _one_of(fields["move"], list(Move.__members__)) if fields["move"] else move.name,
    }


def _fields(body: str) -> dict[str, list[str]]:
    fields = defaultdict(list)
    for key, value in _FIELD.findall(body):
        if key.lower() not in _FIELDS:
            raise UserError(f"it has no :{key}:. There are :{':, :'.join(_FIELDS)}:")
        fields[key.lower()].append(value.strip())
    return fields


def _options(ticks: list[str], items: list[str]) -> tuple[list[dict[str, str]], str]:
    """The options, and the right one's reason."""
    if not 2 <= len(items) <= len(ascii_lowercase) or len("".join(ticks)) != 1:
        raise UserError(
            "list two or more options as `- [ ] text`, and the right one as `- [x] text`"
        )
    options: list[dict[str, str]] = []
    reason = ""
    for tick, item in zip(ticks, items, strict=True):
        text, *quoted = _QUOTE.split(item)
        text, said = " ".join(text.split()), " ".join(" ".join(quoted).split())
        if not text or any(text == option["text"] for option in options):
            raise UserError("each option needs a text of its own")
        if not (tick or said):
            raise UserError(f"say why “{text}” is wrong, on a line below it that starts with >")
        options.append({"text": text, "why_not": "" if tick else said})
        reason = said if tick else reason
    return options, reason


def _one_of(written: list[str], names: list[str]) -> str:
    wanted = written[0].lower().replace("_", "-").rpartition(".")[2]
    for name in names:
        if name.lower().replace("_", "-") == wanted:
            return name
    raise UserError(f"{written[0]} is not one of {', '.join(names)}")
