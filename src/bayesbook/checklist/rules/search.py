"""Ways to look through passages.

Every pattern must run in linear time: bound each gap, or make its repeat possessive (`*+`).
"""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence

from bayesbook.checklist.report import CodeStatement, P, Passage, Section

Pattern = re.Pattern[str]


def words(*alternatives: str) -> Pattern:
    """Any of the alternatives, from the start of a word. Each also matches longer words."""
    return re.compile(rf"\b(?:{'|'.join(alternatives)})")


def calls(*names: str) -> Pattern:
    """A call to any of the functions."""
    return re.compile(rf"\b(?:{'|'.join(names)}) ?\(")


def gap(most: int) -> str:
    """A space, then up to this many words."""
    return rf" (?:\S{{1,30}} ){{0,{most}}}?"


def having(passages: Iterable[P], *patterns: Pattern, unless: Pattern | None = None) -> list[P]:
    """The passages that match all of the patterns."""
    kept = list(passages)
    for pattern in patterns:
        kept = [p for p in kept if pattern.search(p.text)]
    return [p for p in kept if not unless.search(p.text)] if unless else kept


def with_source(statements: Iterable[CodeStatement], pattern: Pattern) -> list[CodeStatement]:
    """Like `having`, but looks inside strings too."""
    return [statement for statement in statements if pattern.search(statement.source)]


def near(passages: Iterable[P], anchors: Iterable[Passage], before: int, after: int) -> list[P]:
    """The passages within so many blocks of an anchor."""
    blocks = {anchor.block + step for anchor in anchors for step in range(-before, after + 1)}
    return [passage for passage in passages if passage.block in blocks]


def beside(passages: Iterable[P], anchors: Iterable[Passage], before: int, after: int) -> list[P]:
    """Like `near`, but not across a heading."""
    steps = range(-before, after + 1)
    places = {(anchor.section, anchor.block + step) for anchor in anchors for step in steps}
    return [passage for passage in passages if (passage.section, passage.block) in places]


def following(prose: Sequence[P], anchors: Iterable[Passage], paragraphs: int) -> list[P]:
    """The next paragraphs after each anchor, whatever code and headings stand between."""
    blocks = sorted({sentence.block for sentence in prose})
    starts = {bisect(blocks, anchor.block) for anchor in anchors}
    wanted = {block for start in starts for block in blocks[start : start + paragraphs]}
    return [sentence for sentence in prose if sentence.block in wanted]


def under(passages: Sequence[P], title: Pattern) -> list[P]:
    """The passages below a heading that matches, at any depth."""
    sections: set[Section] = {passage.section for passage in passages}
    inside = {s for s in sections if any(title.search(outer.title) for outer in s.lineage)}
    return [passage for passage in passages if passage.section in inside]


def without(passages: Iterable[P], others: Iterable[Passage]) -> list[P]:
    unwanted = set(others)
    return [passage for passage in passages if passage not in unwanted]
