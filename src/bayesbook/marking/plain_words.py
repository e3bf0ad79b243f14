"""One plain form for the many ways in which students write the same words."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from bayesbook.marking.spelling import within_typos

_TERMS = """posterior predictive likelihood parameter probability binomial poisson evidence constant
    denominator marginal interval procedure confidence percentile quantile uncertainty sampling
    simulate outweigh proportion weight friend correct sample because closer negligible bernoulli
    outlier confident quartile height simple closed closes"""  # the last six only to be left alone
_DIGITS = {"two": 2, "three": 3, "four": 4, "five": 5, "ten": 10, "dozen": 12, "twelve": 12}
_DIGITS |= {"twenty": 20, "fifty": 50, "ninety": 90, "hundred": 100}
_Replacement = str | Callable[[re.Match[str]], str]
_PLAIN_FORMS: list[tuple[str, _Replacement]] = [
    (r"(?<![\w.])([\w.]{40})[\w.]+", r"\1"),  # patterns would be slow on so long a word
    (r"\\(?:text|math\w+|operatorname)\{([^{}]*)\}", r"\1"),
    (r"\\[dt]?frac\{(\w+)\}\{(\w+)\}", r"\1/\2"),
    (r"\\mid\b", "|"),
    (r"\\sim\b", "~"),
    (r"[\\$'’*`]", ""),
    (r"\b(?:can ?not|cant|wont)\b", "will not"),
    (r"\b(do|does|is|did|are|was|has|have|would|should|could)nt\b", r"\1 not"),
    (r"\b(it|that|there|what)s\b", r"\1 is"),
    (r"\b(?:(they)re|(you|they|we|i)d)\b", lambda m: f"{m[1]} are" if m[1] else f"{m[2]} would"),
    (r"(?:(?:do|does|is|are) )?not (?:match|agree|similar)\b(?!.{0,25}(?:exact|perf))", "mismatch"),
    (r"nothing a?like", "mismatch"),
    (r"^no\b(?= (?:it|that|you|we|there|the)\b)", "no,"),
    (r"θ|π|\bpi\b", "theta"),
    (r"\b(?:piror|proir|prioir)\b", "prior"),
    (r"\b(?:bc|b/c|cuz|coz|since|(?<!not )cause(?= (?:it|the|we|there|one|i|u)\b))\b", "because"),
    (r"\b(?:therefore|thus|hence)\b|[-=]>|→", "so"),
    (r"(?:(?<=er )|(?<=more )|(?<=less ))then\b", "than"),
    (r"\b(?:one |a )?half\b(?![- ]?(?:way|normal|cauchy))", "0.5"),
    (rf"\b(?:{'|'.join(_DIGITS)})\b(?![- ](?:thous|hund|mill|fi))", lambda m: str(_DIGITS[m[0]])),
    (r" ?(?:per ?cent\b|%)", "%"),
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"(?<=\d),(?=000\b)", ""),
    (r"\b(?:the|teh|an?|our|my|really|basically|actually|very|way|pretty|kinda|quite) +(?=\w)", ""),
    (r"\t[ \t]*| [ \t]+", " "),
]


@lru_cache(maxsize=16)
def plain_words(text: str) -> str:
    """In lower case, with one spelling for each term, and no articles or filler."""
    text = re.sub(r"[a-z]{6,}", lambda word: _respelled(word[0]), text.lower())
    for pattern, replacement in _compiled_forms():
        text = pattern.sub(replacement, text)
    return text


@cache
def _compiled_forms() -> list[tuple[re.Pattern[str], _Replacement]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in _PLAIN_FORMS]


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    most = 1 if len(word) < 9 else 2
    near = [term for term in _TERMS.split() if within_typos(word, term, most)]
    nearest = next((t for n in range(most + 1) for t in near if within_typos(word, t, n)), word)
    return word if word.startswith(nearest[:-1]) else nearest
