"""What a few sentences claim, as against what they deny, quote or merely mention."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from bayesbook.marking.scope import Scope
from bayesbook.marking.spelling import within_typos

_TERMS = (
    *("posterior", "predictive", "likelihood", "parameter", "probability", "binomial", "poisson"),
    *("evidence", "denominator", "constant", "marginal", "interval", "procedure", "confidence"),
    *("percentile", "quantile", "uncertainty", "sampling", "simulate", "outweigh", "proportion"),
    *("weight", "friend", "correct", "sample"),
    *("quartile", "height", "simple"),  # listed so that they are not taken for misspellings
)
_SHORT_ANSWER_WORDS = 20
_PLAIN_FORMS = [
    (r"n['’]t\b|(?<=\bdo)nt\b|(?:(?<=does)|(?<=\bis)|(?<=\bdid)|(?<=\bare)|(?<=\bwo))nt\b", " not"),
    (r"\bcan ?not\b|\bcant\b|\bca not\b", "can not"),
    (r"θ|π|\bpi\b", "theta"),
    (r"\\(?:text|math\w+|operatorname)\{([^{}]*)\}", r"\1"),
    (r"\\mid\b", "|"),
    (r"\\sim\b", "~"),
    (r"[\\$'’]", ""),
    (r" ?(?:per ?cent\b|%)", "%"),
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"\bpiror\b", "prior"),
    (r"\bbc\b|\bcuz\b|\bbecuase\b", "because"),
    (r"[ \t]+", " "),
]
_QUOTATION = re.compile(r'["“][^"“”]{12,}["”]')
_SENTENCE_END = re.compile(r"[.!?;]+(?:\s|$)|\n")
_CLAUSE_START = re.compile(r"[,:] | - |\b(?:but|because|since|so|while|whereas|though)\b")
_DENIAL = re.compile(
    r"\b(?:not|no|never|nothing|neither|nor|without|rather than|instead of|unlike|different from)\b"
)
_NOT_THEIR_VIEW = re.compile(
    # Reported speech, an earlier thought, a supposition, or a claim that is then turned down.
    r"\b(?:friends?|[a-z]+mate|partner|people|someone|they|s?he|you might|notes)\b(?! should)"
    r".{0,20}\b(?:sa(?:id|y)|think|thought|claim|describ|mix|confus|mistak|talk|speak|mean|gave|expect)"
    r"|\bi (?:first )?(?:thought|expected|guessed)\b|\bat first\b|\btempting\b|\bwrong to\b"
    r"|(?<!\bi )(?<!\bwe )(?<!\byou )\bwould\b|\bcould go\b|\bthat (?:is|was) long.run"
    r"|\b(?:frequentists?|(?<!\bt )confidence|classical)\b"
    r"|\b(?:is|are) (?:a myth|a mistake|off|not (?:enough|right|it))\b"
    r"|\b(?:wo|will|does|do) not (?:cure|fix|help|work)"
)


@dataclass(frozen=True)
class Rule:
    """A test of a student's words. Combine rules with `&`, `|` and `~`."""

    holds: Callable[[str, Scope], bool]

    def __call__(self, text: str, scope: Scope) -> bool:
        return self.holds(text, scope)

    def __and__(self, other: "Rule") -> "Rule":
        return Rule(lambda text, scope: self(text, scope) and other(text, scope))

    def __or__(self, other: "Rule") -> "Rule":
        return Rule(lambda text, scope: self(text, scope) or other(text, scope))

    def __invert__(self) -> "Rule":
        return Rule(lambda text, scope: not self(text, scope))


def mentions(*patterns: str) -> Rule:
    """One of the patterns appears, in whatever spirit."""
    pattern = re.compile("|".join(patterns))
    return Rule(lambda text, _: bool(pattern.search(normalised(text))))


def lacks(*patterns: str) -> Rule:
    """A short answer has none of the patterns. A longer one may make the point in other words."""
    return Rule(lambda text, _: len(text.split()) <= _SHORT_ANSWER_WORDS) & ~mentions(*patterns)


def claims(*patterns: str) -> Rule:
    """One of the patterns appears in the student's own voice, and is not being denied."""
    pattern = re.compile("|".join(patterns))
    return Rule(lambda text, _: any(_affirms(s, pattern) for s in _sentences(text)))


@lru_cache(maxsize=16)
def normalised(text: str) -> str:
    text = text.lower()
    for pattern, replacement in _PLAIN_FORMS:
        text = re.sub(pattern, replacement, text)
    return re.sub(r"[a-z]{6,}", lambda word: _respelt(word[0]), text)


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(_QUOTATION.sub(" ", normalised(text)))


def _affirms(sentence: str, pattern: re.Pattern[str]) -> bool:
    for found in pattern.finditer(sentence):
        lead_in = _CLAUSE_START.split(sentence[max(0, found.start() - 200) : found.start()])[-1]
        rest = _CLAUSE_START.split(sentence[found.end() : found.end() + 200])[0]
        denied = _DENIAL.search(lead_in) or (_DENIAL.search(found[0]) and not _wants_denial(found))
        if not denied and not _NOT_THEIR_VIEW.search(lead_in + found[0] + rest):
            return True
    return False


def _wants_denial(found: re.Match[str]) -> bool:
    """A pattern captures a negative word, as in `prior does (not) matter`, to ask for it."""
    return any(found.groups())


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    allowed = range(2 if len(word) < 9 else 3)
    near = (term for typos in allowed for term in _TERMS if within_typos(word, term, typos))
    nearest = next(near, word)
    return word if word.startswith(nearest[:-1]) else nearest
