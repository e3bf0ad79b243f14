"""Box 5: whether another reasonable prior would change the conclusion."""

import re
from collections import defaultdict

from bayesbook.checklist.boxes import SENSITIVITY
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules import seeds
from bayesbook.checklist.rules.fit import EXACT_FIT, UPDATE_BY_HAND, samplers
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    PRIOR,
    PRIOR_WORD,
    gap,
    having,
    near,
    under,
    without,
    words,
)

_KIND = (
    r"(?:flat|uniform|vague|diffuse|wide|narrow|tight|strong|weak|s[ck]eptic|optimis|pessimis"
    r"|(?:non|un)?-?informative|jeffreys|default|enthusias)"
)
# The word "sensitivity" counts only beside "prior": alone it is often a test's true-positive rate.
ANOTHER_PRIOR = words(
    r"(?:different|alternat\w{1,3}|another|other|second|two|three|four|several|both|either|various"
    r"|multiple|wider|narrower|tighter|stronger|weaker|flatter|broader|vaguer|new|competing)"
    rf"{gap(3)}{PRIOR_WORD}(?! (?:for|on) (?:each|the (?:intercept|other)))",
    rf"(?:re-?fit|re-?r[au]n|re-?did|redo|repeat|swap|switch|replac|tried|try)\w{{0,4}}{gap(9)}{PRIOR_WORD}",
    rf"(?:chang|var[yi]|widen|tighten|doubl|halv)\w{{0,4}} (?:the|our|my){gap(1)}{PRIOR_WORD}",
    rf"prior[ -](?:sensitiv|robust)|sensitivity (?:analys|check|test)\w{{0,3}}{gap(8)}{PRIOR_WORD}",
    rf"{PRIOR_WORD}{gap(3)}instead|(?:across|between|all) (?:the |these )?priors",
)
A_PARTICULAR_PRIOR = words(
    rf"{_KIND}\w{{0,6}}{gap(2)}{PRIOR_WORD}",
    r"(?:with|under|from) (?:a |the )?(?:\w{1,12} )?(?:beta|gamma|normal) ?\(",
)
PRIOR_IN_QUESTION = words(
    rf"(?:sensitiv|insensitiv|robust|depend|influenc|impact|effect)\w{{0,4}}{gap(5)}{PRIOR_WORD}",
    r"choice of (?:the )?prior|prior choice",
)
DIAGNOSTIC_TEST = words(r"specificity|(?:true|false|test\w{0,3}).(?:positive|negative)|cut.?off")
HEADING = words(
    r"sensitivity(?! (?:and|&|vs|of the test))|robustness",
    rf"(?:another|other|different|alternative|second|compar\w{{1,5}}|effect|influence){gap(2)}prior",
    r"prior (?:matter|compar)",
)
MOVES_OR_HOLDS = words(
    r"(?:un)?chang|same\b|identical|robust|insensitive|barely|hardly|holds?\b|surviv|stays?\b",
    r"either way|rather than|instead of",
)
OUTCOME = words(
    MOVES_OR_HOLDS.pattern,
    r"similar|sensitive|stable|little\b|shift|mov(?:e|es|ed)\b|differ(?:s|ed|ences?)?\b|agree",
    r"(?:un)?affect|remain|negligib|overlap|pull|push|close\b|consistent|matter|impact|influence",
    r"still\b|lower|higher|drop|rises?\b|falls?\b|compared (?:to|with)|revers|alter(?:s|ed)?\b",
)
RESULT = words(
    r"posterior|estimate|result|conclusion|interval|mean|median|coefficient|slope|answer|inference",
    r"finding|effect|probabilit|hdi|rate|nothing|decision|\d\.\d",
)
GUESS = words(r"may\b|might|probably|likely to|presumably|expect|in general|unlikely to|should")
ANOTHER_YARDSTICK = words(r"likelihood|mle\b|frequentist|classical|sample (?:mean|proportion)|ols\b")

NAMED_AS_ANOTHER = re.compile(
    rf"prior[._]?(?:alt|sens|[2b]\b|{_KIND})|(?<![a-z])(?:alt|other|second|{_KIND})[a-z]{{0,9}}[._]prior"
    r"|^for\b.{0,90}prior|\b(?:[ls]apply|map\w{0,4})\( ?\w{0,20}prior"
    r"|powerscale|psens|(?:plot|prior)_sensitivity\(|\bupdate\([^\n]{0,200}\bprior\w{0,10} ?=",
    re.IGNORECASE,
)
FORMULA = re.compile(r"\b[\w.]{1,40} ?~[^,]{1,300}")
PRIOR_ARGUMENT = re.compile(r"\bpriors?(?:_\w{1,9})? ?= ?(?:[\w.:]{1,30} ?\([^()]{0,80}|\w{1,30})")


def judge(report: Report) -> Finding:
    prose = having(report.prose, unless=NOT_DONE)
    headed = having(its_section(report), unless=NOT_DONE)
    explicit = having(prose, PRIOR, ANOTHER_PRIOR) + having(headed, PRIOR)
    particular = having(prose, A_PARTICULAR_PRIOR)
    outcomes = having(prose, OUTCOME, RESULT, unless=GUESS)
    told = _outcomes_of(outcomes, explicit)

    refits = having(report.code, NAMED_AS_ANOTHER) + _same_data_other_prior(report)
    exact = _exact_fits(report)
    later_fits = (samplers(report) + exact)[1:]
    if refits:
        told += _outcomes_of(outcomes, particular + having(prose, PRIOR_IN_QUESTION))
        told += having(near(outcomes, refits, 0, 1), PRIOR) + near(outcomes, headed, 0, 0)
    elif exact[1:]:
        told += having(particular, MOVES_OR_HOLDS, RESULT, unless=ANOTHER_YARDSTICK)

    worked = refits or later_fits
    if worked and told:
        return found(SENSITIVITY, [*explicit[:1], worked[0], *told[:2]])
    if told:
        return unsure(
            SENSITIVITY,
            told,
            "The text speaks of another prior, but no second fit was seen. "
            "Show it in code, with the two results side by side.",
        )
    if refits and (later_fits or explicit or refits[0].text.startswith("for")):
        return unsure(
            SENSITIVITY,
            refits,
            "More than one prior seems to be tried, but no comparison was found. "
            "Say whether your conclusion changes, since that is what a reader wants to know.",
        )
    return missing(
        SENSITIVITY,
        [],
        "Fit the model again with another reasonable prior, and say whether the conclusion "
        "changes. That shows how much of the answer comes from the data.",
    )


def its_section(report: Report) -> list[Passage]:
    """The prose under a heading about sensitivity, unless that is a diagnostic test's."""
    headed = under(report.prose, HEADING)
    return [] if having(headed, DIAGNOSTIC_TEST) and not having(headed, ANOTHER_PRIOR) else headed


def _outcomes_of(outcomes: list[Passage], mentions: list[Passage]) -> list[Passage]:
    sections = {mention.section for mention in mentions}
    return [outcome for outcome in near(outcomes, mentions, 0, 3) if outcome.section in sections]


def _exact_fits(report: Report) -> list[Statement]:
    fits = having(report.code, EXACT_FIT)
    by_hand = having(report.code, UPDATE_BY_HAND)
    loops = near(having(report.code, words(r"for\b|[ls]apply\(")), fits + by_hand, 0, 0)
    # An update by hand may take a line for each of two parameters, so a pair is one fit.
    parameters = having(by_hand, unless=words(r"d?(?:beta|gamma)\("))
    return fits + without(by_hand, parameters) + parameters[::2] + loops


def _same_data_other_prior(report: Report) -> list[Statement]:
    """Fits that repeat an earlier one's formula or data with a different prior."""
    priors: dict[str, set[str]] = defaultdict(set)
    refits = []
    for statement in report.code:
        if parts := _data_and_prior(statement):
            data, prior = (part.replace(" ", "") for part in parts)
            if priors[data] and prior not in priors[data]:
                refits.append(statement)
            priors[data].add(prior)
    return refits


def _data_and_prior(statement: Statement) -> tuple[str, str] | None:
    if exact := EXACT_FIT.search(statement.text):
        arguments = statement.text[exact.end() :].split(",")
        # Our functions take the prior as one argument, bayesrules' as two numbers.
        split = 1 if statement.language == "python" and "(" not in arguments[0] else 2
        data = ",".join(arguments[split:])
        return (data, ",".join(arguments[:split])) if data else None
    is_fit = seeds.R_SAMPLER.search(statement.text) or "bmb.Model(" in statement.text
    if is_fit and "prior_PD" not in statement.text and "sample_prior" not in statement.text:
        if formula := FORMULA.search(statement.source):
            return formula[0], "".join(PRIOR_ARGUMENT.findall(statement.text))
    return None
