"""How a class first answered one part, with nothing to show which answer is right.

Final answers would not do: students check until they are right, so the tallest bar would give the
answer away. A notebook records the mistake of a first try and not its value, so that is rebuilt.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, NamedTuple

from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import grouped
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.menu import Menu
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.notation import unformatted
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import plain_number
from bayesbook.marking.verdict import Remark, Status, Verdict

MOST_ANSWERS = 5
_FRACTIONAL = re.compile(r"(?<![\d,])\d{1,2}\.\d+")
_UNDERSTOOD = (Status.CORRECT, Status.FOLLOWS, Status.IMPRECISE, Status.INCORRECT)


class Bar(NamedTuple):
    key: str
    """The option's label, or the answer's in the picture."""
    text: str
    """Inline Markdown."""
    students: int


@dataclass(frozen=True)
class Spread:
    charts: Sequence[Sequence[Bar]]
    """One, or one for each gap of a sentence."""
    students: int
    values: dict[str, Any]
    """The answers that can be drawn, by their bars' keys."""


class _Try(NamedTuple):
    tags: Sequence[str]
    """The recorded mistakes of the first try."""
    verdict: Verdict
    """On the earliest copy that answers the part."""


def spread_of(problem: Problem, part: Part, entries: Sequence[Entry]) -> Spread:
    tries = list(_tries(problem.exercise.id, part.name, entries))
    kind = problem.kinds[part]
    if isinstance(kind, Picked):
        return Spread([_picks(kind, menu, tries) for menu in kind.menus], len(tries), {})
    return _values(problem, part, tries)


def _tries(exercise: str, part: str, entries: Sequence[Entry]) -> Iterator[_Try]:
    for entry in entries:
        if exercise in entry.exercises:
            copies = (copy for copy in (*entry.copies, entry) if exercise in copy.exercises)
            verdicts = [copy.exercises[exercise].parts[part] for copy in copies]
            verdict = next((v for v in verdicts if v.status in _UNDERSTOOD), verdicts[-1])
            tags = entry.first_tries.get(part, ())
            if tags or verdict.status in _UNDERSTOOD:
                yield _Try(tags, verdict)


def _picks(kind: Picked[Any], menu: Menu, tries: Sequence[_Try]) -> list[Bar]:
    takes_one = kind.name in ("choice", "sentence")
    texts = {tag: unformatted(option.text).rstrip(".") for tag, option in menu.by_tag.items()}
    if kind.name != "sentence":
        texts = {tag: f"({menu.label_of[tag]}) {text}" for tag, text in texts.items()}
    counts: Counter[str] = Counter()
    for tags, verdict in tries:
        read = verdict.read if verdict.status in _UNDERSTOOD else ""
        later = [tag for tag, text in texts.items() if text in read]
        first = [tag for tag in tags if tag in texts]
        if takes_one:
            counts.update(first[:1] or sorted(later, key=lambda tag: len(texts[tag]))[-1:])
        else:
            counts.update({tag for tag in [*later, *first] if f"left_out_{tag}" not in tags})
    return [Bar(f"({label})", o.text, counts[o.tag]) for label, o in menu.by_label.items()]


def _values(problem: Problem, part: Part, tries: Sequence[_Try]) -> Spread:
    counts: Counter[str] = Counter()
    values = {}
    for alike in grouped(tries, _class_of).values():
        if answer := _answer(problem, part, alike):
            text = _FRACTIONAL.sub(_rounded, answer[0])
            values[text] = answer[1]
            counts[text] += len(alike)
    shown = sorted((t for t, _ in counts.most_common(MOST_ANSWERS)), key=lambda t: _rank(values[t]))
    keys = dict(zip(shown, ascii_uppercase, strict=False))
    are_draws = part.kind.name == "draws"
    bars = [Bar(keys[t], f"Draws like {keys[t]}" if are_draws else t, counts[t]) for t in shown]
    if others := len(tries) - sum(bar.students for bar in bars):
        bars.append(Bar("", "Other answers", others))
    is_drawn = part.kind.name in ("number", "distribution", "interval", "draws")
    return Spread([bars], len(tries), {keys[t]: values[t] for t in shown if is_drawn})


def _rounded(number: re.Match[str]) -> str:
    """Or the answers that students typed would stand out from those that were rebuilt."""
    return plain_number(float(f"{float(number[0]):.3g}"))


def _class_of(attempt: _Try) -> tuple[str, str]:
    """Two roundings of one answer are one answer."""
    tags, verdict = attempt
    if tag := next(iter(tags), verdict.mistake):
        return tag, ""
    return "", "" if verdict.status is Status.CORRECT else verdict.read


def _answer(problem: Problem, part: Part, alike: Sequence[_Try]) -> tuple[str, Any] | None:
    """The text and the value of what some students first gave, where that can be known."""
    kind, right = problem.kinds[part], problem.truth.alternatives(part.key)[0]
    tag, read = _class_of(alike[0])
    mistakes = (mistake for mistake in part.mistakes if tag and mistake.tag == tag)
    reached = [value for mistake in mistakes for value in mistake.wrong_values(problem.truth)][:1]
    if part.kind.name == "draws":  # Only the distribution that they came from can be shown.
        return next(((tag or "-", value) for value in (reached if tag or read else [right])), None)
    reads = Counter(t.verdict.read for t in alike if not tag or t.verdict.mistake == tag)
    for text, _ in reads.most_common(1):
        with suppress(Remark):
            return text, kind.read(text, right)
        return text, None
    for value in reached:
        with suppress(Remark):
            answer = kind.read(kind.typed(value), right)
            return kind.show(answer), answer
    return None


def _rank(value: Any) -> float:
    """Left to right, as in the picture."""
    if hasattr(value, "ppf"):
        return float(value.ppf(0.5))
    with suppress(TypeError, IndexError):
        return float(value if isinstance(value, float | int) else value[0])
    return 0
