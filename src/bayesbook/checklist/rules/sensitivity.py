"""Box 5: whether another reasonable prior would change the conclusion."""

import re

from bayesbook.checklist.boxes import SENSITIVITY
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules import refits
from bayesbook.checklist.rules.fit import samplers
from bayesbook.checklist.rules.refits import KIND_OF_PRIOR
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    PRIOR,
    PRIOR_WORD,
    beside,
    gap,
    having,
    under,
    words,
)

_KIND = rf"{KIND_OF_PRIOR}\w{{0,6}}"

# The word "sensitivity" counts only beside "prior": alone it is often a test's true-positive rate.
TRIES_ANOTHER_PRIOR = words(
    rf"(?:re-?fit|re-?r[au]n|re-?did|redo|repeat|swap|switch|replac|tried|try)\w{{0,4}}{gap(9)}"
    + PRIOR_WORD,
    rf"(?:chang|var[yi]|widen|tighten|doubl|halv|compar)\w{{0,4}} (?:the|our|my){gap(1)}"
    + rf"{PRIOR_WORD}(?! (?:and|with|to) (?:the )?post)",
    rf"(?:we|i) (?:also|then|now|next){gap(7)}(?:different|alternative|another|second){gap(3)}"
    + PRIOR_WORD,
    r"prior[ -](?:sensitiv|robust)",
    rf"sensitivity (?:analys|check|test)\w{{0,3}}{gap(8)}{PRIOR_WORD}",
    rf"prior (?:sd|variance|scale|standard deviation|strength){gap(2)}from \S{{1,9}} to",
)
ANOTHER_PRIOR = words(
    r"(?:different|alternat\w{1,3}|another|other|second|several|various|multiple|competing|wider"
    rf"|narrower|tighter|stronger|weaker|flatter|broader|vaguer){gap(3)}{PRIOR_WORD}"
    r"(?! (?:for|on) (?:each|the (?:intercept|other)))",
    rf"(?:two|three|four|both|either|each){gap(1)}{PRIOR_WORD}(?! (?:were|are|is|was|for|on)\b)",
    rf"{_KIND} (?:and|or|vs\.?|versus){gap(2)}{_KIND} {PRIOR_WORD}",
    rf"(?:regardless of|whichever|whatever|no matter|across){gap(2)}{PRIOR_WORD}",
)
A_PARTICULAR_PRIOR = words(
    rf"{_KIND}{gap(2)}{PRIOR_WORD}",
    r"(?:with|under|from) (?:a |the )?(?:\w{1,12} )?(?:beta|gamma|normal) ?\(",
    r"(?:beta|gamma|normal) ?\([^()]{1,20}\) prior",
)
PRIOR_IN_QUESTION = words(
    rf"(?:sensitiv|insensitiv|robust|depend|influenc|impact|effect)\w{{0,4}}{gap(5)}{PRIOR_WORD}",
    r"choice of (?:the )?prior|prior choice",
)
HEADING = words(
    r"sensitivity(?! (?:and|&|vs|of the test))|robustness|prior (?:matter|compar)",
    rf"(?:another|other|differ\w{{3}}|alternative|second|compar\w{{1,5}}){gap(2)}prior",
    rf"(?:effect|influence){gap(2)}prior",
)
KEEPS_THE_PRIOR = words(r"(?:same|identical) priors?|priors? (?:\w{1,9} )?(?:unchanged|fixed)")
DIAGNOSTIC_TEST = words(r"specificity|(?:true|false|test\w{0,3}).(?:positive|negative)|cut.?off")

MOVES_OR_HOLDS = words(
    r"(?:un)?chang|same\b|identical|similar|robust|insensitive|barely|hardly|holds?\b|surviv",
    r"stays?\b|either way|rather than|instead of|regardless|(?:un)?affect|shift|mov(?:e|es|ed)\b",
    rf"differences?{gap(20)}(?:is|are|was|were|be){gap(1)}(?:small|tiny|min[oiu]|neglig|large)",
    rf"(?:gives?|gave|yields?){gap(4)}[(\[]?\d",
)
OUTCOME = words(
    MOVES_OR_HOLDS.pattern,
    r"sensitive|stable|little\b|differ(?:s|ed|ences?)?\b|agree|remain|negligib|overlap|pull|push",
    r"close\b|consistent|matter|impact|influence|still\b|lower|higher|drop|rises?\b|falls?\b",
    r"compared (?:to|with)|revers|alter(?:s|ed)?\b|halve|double|drag|shr[iau]nk|overturn",
)
RESULT = words(
    r"posterior|estimate|result|conclusion|interval|mean|median|coefficient|slope|answer|inference",
    r"finding|effect|probabilit|hdi|rate|nothing|decision|changes|differences|\d\.\d",
)
GUESS = words(r"may\b|might|probably|likely to|presumably|expect|in general|should|usually|often")
ANOTHER_YARDSTICK = words(r"likelihood|mle\b|frequentist|classical|sample (?:mean|prop)|ols\b")
WRITTEN_OUT = words(r"(?:beta|gamma|normal|n|cauchy|uniform|exponential) ?\( ?-?[\d.]")
WHAT_IF = words(r"instead of|rather than|would (?:be|have)|conclusion|unchanged")
TWO_FIGURES = re.compile(r"\d\.\d.{1,80}?\d\.\d")


def judge(report: Report) -> Finding:
    prose = having(report.prose, unless=NOT_DONE)
    headed = having(its_section(report), unless=NOT_DONE)
    on_priors = having(prose, PRIOR, unless=KEEPS_THE_PRIOR)
    announced = having(on_priors, TRIES_ANOTHER_PRIOR) + having(headed, WRITTEN_OUT)
    announced += having(headed, PRIOR, unless=KEEPS_THE_PRIOR)
    another, particular = having(on_priors, ANOTHER_PRIOR), having(prose, A_PARTICULAR_PRIOR)
    outcomes = having(prose, OUTCOME, RESULT, unless=GUESS)
    compared = beside(outcomes, announced, 0, 3)
    compared += having(another, MOVES_OR_HOLDS, RESULT, unless=GUESS)

    # The plainer it is that the code tries a second prior, the less the words need to say.
    exact = refits.exact_fits(report)
    with_new_prior = refits.with_new_prior(report)
    if with_new_prior:
        mentions = another + particular + having(on_priors, PRIOR_IN_QUESTION)
        compared += beside(outcomes, mentions, 0, 1) + beside(outcomes, headed, 0, 0)
        compared += beside(
            having(outcomes, PRIOR) + having(on_priors, TWO_FIGURES), with_new_prior, 0, 1
        )
    elif exact[1:]:
        compared += having(particular, MOVES_OR_HOLDS, RESULT, unless=ANOTHER_YARDSTICK)
    what_ifs = having(particular, WHAT_IF, TWO_FIGURES, unless=ANOTHER_YARDSTICK)
    compared += what_ifs

    later_fits = (samplers(report) + exact)[1:] + having(samplers(report), refits.LOOP)
    # Without code, the report must at least give the other priors, or the figures under them.
    reported = having(beside(headed, compared, 3, 3), WRITTEN_OUT)
    reported += having(compared, PRIOR, TWO_FIGURES) + what_ifs
    shown = with_new_prior or later_fits or reported
    if compared and shown:
        return found(SENSITIVITY, [*announced[:1], shown[0], *compared[:2]])
    if compared:
        return unsure(
            SENSITIVITY,
            compared,
            "The text speaks of another prior, but no second fit was seen. "
            "Show it in code, with the two results side by side.",
        )
    if tried := with_new_prior or (later_fits and announced):
        return unsure(
            SENSITIVITY,
            tried,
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
    of_priors = having(headed, ANOTHER_PRIOR) + having(headed, TRIES_ANOTHER_PRIOR)
    return [] if having(headed, DIAGNOSTIC_TEST) and not of_priors else headed
