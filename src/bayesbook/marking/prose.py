"""What a few sentences claim, as against what they deny, quote or merely mention.

Patterns are regular expressions for `plain_words`, with the shorthand in `_SHORTHAND`."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from bayesbook.marking.plain_words import plain_words
from bayesbook.marking.scope import Scope

_NOT = r"\b(?:not|no|never|nothing|none|neither|nor|without|rather than|instead of|unlike)\b"
_SHORTHAND = [
    (r"(?<!\\)\((?![?])", "(?:"),
    (r"\.\*", ".{0,120}"),  # bounded, so that a long answer takes linear time
    (" … ", r"(?: (?!(?:but|because|so|and|while|than)\\b)[^ ,:]+){0,4}? "),  # a few words
    ("NOT", f"({_NOT})".replace("\\", "\\\\")),  # a denial that the pattern asks for
    ("SUBJECT ", r"\\b(?<!than )(?<!over )(?<!with )(?<!from )(?<!\\b(?:of|to|vs|by|in|on) )"),
]
_QUOTATION = re.compile(r'(?!^.[^"“”]*["”]\W*$)["“][^"“”]{12,}["”]')  # unless it is the whole text
_TURN = re.compile(r"[.!?;]+(?:\s|$)|\n|\b(?:but|while|whereas|however)\b")
_CLAUSE = re.compile(r"[,:] | - | \(|\b(?:because|so|though|then|and (?:i|we|you|it|just))\b")
_NOT_THEIR_VIEW = re.compile(  # reported speech, an earlier thought, or a supposition
    r"\b(?:(?:friends?|[a-z]+mate|partner|people|someone|they|s?he|you (?:might|[wc]ould)|notes)\b"
    r"(?! should).{0,20}\b(?:sa(?:id|y)|think|thought|claim|describ|mix|confus|talk|want|assum|wou)"
    r"|you(?:r sent|(?: are)? (?:desc|think|mix|talk|said))|at first|tempt|wrong to|mistake is"
    r"|(?:i|first) (?:thought|expected|guessed|used to|was going to)|suppose|pretend (?:that|model)"
    r"|frequentis|classical|(?<!\bt )confidence (?:int|read|idea|word|one|thing)|different from"
    r"|if (?:we|i|you) (?:only )?(?:had|would)|had (?:it|we)|if (?:it|prior) (?:was|were|had)"
    r"|it would (?:take|have)|not (?:\w+ )?because)"
)
_TAKEN_BACK = re.compile(
    r"\b(?:(?:is|are|be) (?:myth|mistake|backwards|off|not (?:right|it|true|why|valid|involved))\b"
    r"|(?:will|does|do|would) not (?:cure|fix|help|work)|nothing to do with it"
    r"|(?:that|this|which) (?:is|was|would be) (?:wrong|false|incorrect|confidence|freq|not ))"
)


@dataclass(frozen=True)
class Rule:
    """A test of a student's words. Combine rules with `&`, `|` and `~`."""

    holds: Callable[[str, Scope], bool]
    patterns: tuple[tuple[str, ...], ...] = ()

    def compile(self) -> None:
        """Otherwise each pattern is compiled when it is first needed."""
        for patterns in self.patterns:
            _compiled(patterns)

    def __call__(self, text: str, scope: Scope) -> bool:
        return self.holds(text, scope)

    def __and__(self, other: "Rule") -> "Rule":
        both = self.patterns + other.patterns
        return Rule(lambda text, scope: self(text, scope) and other(text, scope), both)

    def __or__(self, other: "Rule") -> "Rule":
        both = self.patterns + other.patterns
        return Rule(lambda text, scope: self(text, scope) or other(text, scope), both)

    def __invert__(self) -> "Rule":
        return Rule(lambda text, scope: not self(text, scope), self.patterns)


def mentions(*patterns: str) -> Rule:
    """One of the patterns appears, in whatever spirit."""
    return Rule(lambda text, _: bool(_compiled(patterns).search(plain_words(text))), (patterns,))


def lacks(*patterns: str) -> Rule:
    """A short answer has none of the patterns. A longer one may make the point in other words."""
    return Rule(lambda text, _: len(plain_words(text).split()) <= 13) & ~mentions(*patterns)


def claims(*patterns: str) -> Rule:
    """One of the patterns appears in the student's own voice, and is not being denied."""
    return Rule(lambda text, _: any(_claimed(text, patterns)), (patterns,))


def quotes(pattern: str, values: Callable[..., Iterable[float]], *, other: bool = False) -> Rule:
    """A claim ends in one of the problem's `values`, as rounded; or, with `other`, in none."""
    number = r"(?<![\w./^])(?P<top>\d{1,6}(\.(?P<decimals>\d{1,9}))?)(?P<unit>%|/[1-9]\d{0,5})?"

    patterns = (f"({pattern}){number}",)

    def fits(found: re.Match[str], known: Iterable[float]) -> bool:
        unit = 100 if found["unit"] == "%" else int((found["unit"] or "/1")[1:])
        last_place = 10 ** -len(found["decimals"] or "")
        slack = last_place * (1 if last_place / unit <= 0.01 else 0.4 if unit == 1 else 0.1)
        return any(abs(value * unit - float(found["top"])) < slack for value in known)

    def holds(text: str, scope: Scope) -> bool:
        found = _claimed(text, patterns)
        return any(fits(each, scope.call(values)) != other for each in found)

    return Rule(holds, (patterns,))


@cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    pattern = "|".join(patterns)
    for short, full in _SHORTHAND:
        pattern = re.sub(short, full, pattern)
    return re.compile(pattern)


@lru_cache(maxsize=16)
def _statements(text: str) -> list[tuple[str, str]]:
    """Each with the one that follows it."""
    said = [each.strip(" ,") for each in _TURN.split(_QUOTATION.sub(" ", plain_words(text)))]
    return [pair for pair in pairwise([*said, ""]) if pair[0]]


def _claimed(text: str, patterns: tuple[str, ...]) -> Iterator[re.Match[str]]:
    statements, pattern = _statements(text), _compiled(patterns)
    for statement, following in statements:
        for found in pattern.finditer(statement):
            before, after = statement[: found.start()][-200:], statement[found.end() :][:200]
            asked = any(re.fullmatch(_NOT, group or "") for group in found.groups())
            if not (
                re.search(_NOT, _CLAUSE.split(before)[-1] + ("" if asked else found[0]))
                or _NOT_THEIR_VIEW.search(before + found[0] + _CLAUSE.split(after)[0])
                or _TAKEN_BACK.search(after.split(" if ")[0])
                or _TAKEN_BACK.match(following)
            ):
                yield found
