"""Ways to look through passages, and the phrases that several boxes need.

Every pattern must run in linear time: bound each gap, or make its repeat possessive (`*+`).
"""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bayesbook.checklist.boxes import Box
from bayesbook.checklist.report import Passage, Report, Section, Statement

Pattern = re.Pattern[str]
P = TypeVar("P", bound=Passage)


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


def with_source(statements: Iterable[Statement], pattern: Pattern) -> list[Statement]:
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


def under(passages: Sequence[P], title: Pattern) -> list[P]:
    """The passages below a heading that matches, at any depth."""
    sections: set[Section] = {passage.section for passage in passages}
    inside = {s for s in sections if any(title.search(outer.title) for outer in s.lineage)}
    return [passage for passage in passages if passage.section in inside]


def without(passages: Iterable[P], others: Iterable[Passage]) -> list[P]:
    unwanted = set(others)
    return [passage for passage in passages if passage not in unwanted]


def in_slot(report: Report, box: Box, passages: Iterable[P]) -> list[P]:
    """Those that stand where our template asks for this box."""
    return [passage for passage in passages if report.slots.get(passage.section) is box]


def has_slot(report: Report, box: Box) -> bool:
    return box in report.slots.values()


NUMBER = r"-?(?<![\w.])(?:\d++(?:[.,]\d++)?|\.\d++)"
PRIOR_WORD = r"(?:hyper)?priors?\b(?! (?:to|work|research|stud|year|season|literature|predictive))"
PRIOR = words(PRIOR_WORD)
FAMILY = (
    r"(?:binomial|bernoulli|poisson|normal|gaussian|logistic|logit|probit|linear|multinomial"
    r"|categorical|ordinal|log.?normal|exponential|weibull|student.?s?.?t|gamma|beta)"
)
BAYESIAN = words(r"posterior|credible|bayesian")

_ACT = (
    r"(?:run|ran|perform|do\b|done|conduct|tr[yi]|check|test|explor|examin|assess|carr[yi]|includ"
    r"|compar|investigat|consider|attempt|experiment|add\b|us(?:e|ed|ing)\b|refit|var(?:y|ied)\b)"
)
NOT_DONE = words(
    rf"(?:not|never|\w{{2,6}}n't|without|unable to|yet to|time to) (?:yet |been |also )*+{_ACT}",
    rf"(?:could|should|might|would){gap(3)}{_ACT}",
    r"no (?:formal )?(?:prior )?(?:sensitivity analys|posterior.predictive|other prior)",
    r"future (?:work|research|stud|analys)|in (?:the )?future|next steps?\b|further work",
    r"more time|out of time|beyond the scope|skipp?(?:ed)?\b",
    r"(?:would|could|might) be (?:interesting|useful|worth|good|nice)",
)
# What a check or a refit is for, as opposed to what it showed.
ONLY_THE_AIM = words(
    r"(?:to|will|can|now) (?:check|see|assess|evaluate|test|examine|compare|investigate|determine)"
    rf"{gap(12)}(?:whether|if|how)\b",
    r"how (?:well|close|similar|sensitive|robust)|(?:degree|extent) to which|the idea\b",
    r"^\W*+(?:in order )?to (?:check|assess|evaluate|test|examine|ensure|verify)\b",
    r"we can (?:also )?(?:plot|use|compare|visuali)|will (?:create|plot|show)|the function\b",
    r"should (?:look|be|resemble|match)|^if (?:the|our|a)\b|(?:is|are) (?:used|important) to",
    rf"(?:is|are) an?{gap(2)}(?:way|method|tool|technique)|(?:goal|aim|purpose){gap(6)}is to",
)
