"""Box 5: whether another reasonable prior would change the conclusion."""

import re

from bayesbook.checklist.boxes import SENSITIVITY
from bayesbook.checklist.findings import Finding, fact, no_fault, written
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules import refits
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    ONLY_THE_AIM,
    PRIOR,
    PRIOR_WORD,
    beside,
    gap,
    has_slot,
    having,
    in_slot,
    under,
    words,
)

_KIND = (
    r"(?:flat|uniform|vague|diffuse|wide|narrow|tight|strong|weak|s[ck]eptic|optimis|pessimis"
    r"|(?:non|un)?-?informative|jeffreys|enthusias)\w{0,6}"
)
# The word "sensitivity" counts only beside "prior": alone it is often a test's true-positive rate.
TRIES_ANOTHER_PRIOR = words(
    rf"(?:re-?fit|re-?r[au]n|re-?did|redo|repeat|swap|switch|replac|tried|try)\w{{0,4}}{gap(9)}"
    + PRIOR_WORD,
    rf"(?:chang|var[yi]|widen|tighten|doubl|halv|compar)\w{{0,4}} (?:the|our|my){gap(1)}"
    + rf"{PRIOR_WORD}(?! (?:and|with|to) (?:the )?post)",
    rf"(?:we|i) (?:also|then|now|next|test|ran|experi){gap(7)}(?:different|alternative|another)"
    + f"{gap(3)}{PRIOR_WORD}",
    rf"prior[ -](?:sensitiv|robust)|sensitivity (?:analys|check|test)\w{{0,3}}{gap(8)}{PRIOR_WORD}",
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
    rf"{_KIND}{gap(2)}{PRIOR_WORD}|(?:beta|gamma|normal) ?\([^()]{{1,20}}\) prior",
    r"(?:with|under|from) (?:a |the )?(?:\w{1,12} )?(?:beta|gamma|normal) ?\(",
)
PRIOR_IN_QUESTION = words(
    rf"(?:sensitiv|insensitiv|robust|depend|influenc|impact|effect)\w{{0,4}}{gap(5)}{PRIOR_WORD}",
    r"choice of (?:the )?prior|prior choice",
)
HEADING = words(
    r"sensi\w{0,3}vity(?! (?:and|&|vs|of the test))|robustness|priors? (?:matter|compar|influen)",
    rf"(?:another|other|differ\w{{3}}|alternative|second|compar\w{{1,5}}|chang\w{{1,3}}){gap(2)}prior",
    rf"(?:effect|influence|impact){gap(2)}prior",
)
KEEPS_THE_PRIOR = words(r"(?:same|identical) priors?|priors? (?:\w{1,9} )?(?:unchanged|fixed)")
DIAGNOSTIC_TEST = words(r"specificity|(?:true|false|test\w{0,3}).(?:positive|negative)|cut.?off")

MOVES_OR_HOLDS = words(
    r"(?:un)?chang(?!\w{1,3} (?:the|our|my) (?:\w{1,9} )?(?:prior|var|mean|s))|same\b|identical",
    r"similar|robust|(?:in|not (?:\w{1,9} )?)sensitive|barely|hardly|holds?\b|surviv|stays?\b",
    r"either way|rather than|instead of|regardless|(?:un)?affect|shift|mov(?:e|es|ed)\b",
    rf"differences?{gap(20)}(?:is|are|was|were|be){gap(1)}(?:small|tiny|min[oiu]|neglig|large)",
    rf"(?:gives?|gave|yields?){gap(4)}[(\[]?\d|(?:little|no|\w{{3,9}}al) (?:effect|impact|influ)",
)
OUTCOME = words(
    MOVES_OR_HOLDS.pattern,
    r"sensitive|stable|little\b|differ(?:s|ed|ences?)?\b|agree|remain|negligib|overlap|pull|push",
    r"close\b|consistent|matter|impact|influence|still\b|lower|higher|drop|rises?\b|falls?\b",
    r"compared (?:to|with)|revers|alter(?:s|ed)?\b|halve|drag|shr[iau]nk|overturn|domina|worse",
)
RESULT = words(
    r"posterior|estimate|result|conclusion|interval|mean|median|coefficient|slope|answer|inference",
    r"finding|effect|probabilit|hdi|rate|nothing|decision|changes|differences|\d\.\d",
)
GUESS = words(r"may\b|might|probably|likely to|presumably|in general|should|usually|often")
ANOTHER_YARDSTICK = words(r"likelihood|mle\b|frequentist|classical|sample (?:mean|prop)|ols\b")
WRITTEN_OUT = words(r"(?:beta|gamma|normal|n|cauchy|uniform|exponential) ?\( ?-?[\d.]")
WHAT_IF = words(r"instead of|rather than|would (?:be|have)|conclusion|unchanged")
TWO_FIGURES = re.compile(r"\d\.\d.{1,80}?\d\.\d")
METHOD = words(r"^(?:so |here |now )?(?:i|we) (?:also )?(?:re-?\w{3,6}|tr[yi]|use|cho|pick|ran)")
REFIT = "A refit under a different prior"


def judge(report: Report) -> Finding:
    different, same = refits.compare_priors(report)
    later = [fit for fit in refits.later_fits(report) if fit not in same]
    if has_slot(report, SENSITIVITY):
        answer = having(in_slot(report, SENSITIVITY, report.prose), unless=ONLY_THE_AIM)
        described = having(answer, WRITTEN_OUT) + having(answer, METHOD)
        compared = having(answer, OUTCOME) + [s for s in answer if s not in described]
        compared += having(described, TWO_FIGURES) + having(described, words("^yes|^no"))
        same = in_slot(report, SENSITIVITY, same)
        shown: list[Passage] = [*in_slot(report, SENSITIVITY, different + later)]
    else:
        compared, reported = _in_any_report(report, different, later)
        shown = [*different, *(later if compared else [])]
        shown += [] if same else reported
    advice = "Fit the model again with another reasonable prior, and show both results."
    refit = fact(REFIT, shown, advice, compared)
    if same and not shown:
        refit = no_fault(REFIT, same, "The second prior is the same as the first. Change it.")
    verdict = written(
        "What it changes", compared, "Say whether the other prior changes your answer."
    )
    return Finding(SENSITIVITY, (refit, verdict))


def _in_any_report(
    report: Report, varied: list[Statement], later: list[Statement]
) -> tuple[list[Passage], list[Passage]]:
    """What the text says came of another prior, and what backs that up besides a visible refit."""
    prose = having(report.prose, unless=NOT_DONE)
    headed = having(its_section(report), unless=NOT_DONE)
    on_priors = having(prose, PRIOR, unless=KEEPS_THE_PRIOR)
    of_priors = having(headed, WRITTEN_OUT) + having(headed, PRIOR, unless=KEEPS_THE_PRIOR)
    headed = headed if of_priors or varied or under(headed, PRIOR) else []
    outcomes = having(having(prose, OUTCOME, unless=GUESS), unless=ONLY_THE_AIM)
    results = having(outcomes, RESULT)
    another, particular = having(on_priors, ANOTHER_PRIOR), having(prose, A_PARTICULAR_PRIOR)

    compared = beside(outcomes, headed, 0, 0)
    compared += beside(results, having(on_priors, TRIES_ANOTHER_PRIOR), 0, 3)
    compared += beside(having(results, MOVES_OR_HOLDS), another, 0, 0)
    # The plainer it is that the code tries a second prior, the less the words need to say.
    if varied:
        mentions = another + particular + having(on_priors, PRIOR_IN_QUESTION)
        compared += beside(results, mentions, 0, 0)
        compared += beside(having(results, PRIOR) + having(on_priors, TWO_FIGURES), varied, 0, 1)
    contrasts = having(particular, MOVES_OR_HOLDS, RESULT, unless=ANOTHER_YARDSTICK)
    compared += beside(
        contrasts + having(particular, words("gives|gave"), TWO_FIGURES), later, 0, 2
    )
    what_ifs = having(particular, WHAT_IF, TWO_FIGURES, unless=ANOTHER_YARDSTICK)
    compared += what_ifs

    # The refit may be in a script: then its section shows code, a table or the other priors.
    exhibits = [*report.code, *report.unrun_code, *report.pictures] if headed else []
    reported = under(exhibits, HEADING) + having(headed, WRITTEN_OUT)
    reported += having(compared, PRIOR, TWO_FIGURES) + what_ifs
    return compared, reported if compared else []


def its_section(report: Report) -> list[Passage]:
    """The prose under a heading about sensitivity, unless that is a diagnostic test's."""
    headed = under(report.prose, HEADING)
    of_priors = having(headed, ANOTHER_PRIOR) + having(headed, TRIES_ANOTHER_PRIOR)
    return [] if having(headed, DIAGNOSTIC_TEST) and not of_priors else headed
