"""Box 5: whether another reasonable prior would change the conclusion."""

import re

from bayesbook.checklist.boxes import SENSITIVITY
from bayesbook.checklist.findings import Finding, fact, no_fault, written
from bayesbook.checklist.report import CodeStatement, Passage, Report
from bayesbook.checklist.rules import refits
from bayesbook.checklist.rules.search import beside, following, gap, having, near, under, words
from bayesbook.checklist.rules.vocabulary import NOT_DONE, ONLY_THE_AIM, PRIOR, PRIOR_WORD

_KIND = (
    r"(?:flat|uniform|vague|diffuse|wide|narrow|tight|strong|weak|s[ck]eptic|optimis|pessimis"
    r"|(?:non|un)?-?informative|jeffreys|enthusias)\w{0,6}"
)
ANOTHER_PRIOR = words(
    r"(?:different|alternat\w{1,3}|another|other|second|several|various|multiple|wider|narrower"
    r"|tighter|stronger|weaker|flatter|broader|vaguer|regardless of|whichever|re-?(?:fit|r[au]n)"
    rf"\w{{0,4}}|chang(?:e|ed|ing)|varied|varying|widened|swapped|tried){gap(3)}{PRIOR_WORD}"
    r"(?! (?:for|on) (?:each|the (?:intercept|other|two)|both))",
    rf"(?:two|three|four|both|either){gap(1)}{PRIOR_WORD}(?! (?:were|are|is|was|for|on)\b)",
    rf"{_KIND} (?:and|or|vs\.?|versus){gap(2)}{_KIND} {PRIOR_WORD}",
    rf"prior (?:sd|variance|scale|standard deviation|strength){gap(2)}from \S{{1,9}} to",
    rf"prior[ -](?:sensitiv|robust)|sensitivity (?:analys|check|test)\w{{0,3}}{gap(8)}{PRIOR_WORD}",
)
A_PARTICULAR_PRIOR = words(
    rf"{_KIND}{gap(2)}{PRIOR_WORD}|(?:beta|gamma|normal) ?\([^()]{{1,20}}\) prior",
    r"(?:with|under|from) (?:a |the )?(?:\w{1,12} )?(?:beta|gamma|normal) ?\(",
)
OF_PRIORS = words(ANOTHER_PRIOR.pattern, r"priors\b|to the prior\W*+$|prior (?:choice|spec|dist)")
HEADING = words(
    r"sensi\w{0,3}vity(?! (?:and|&|vs|of the test))|robustness|priors? (?:matter|compar|influen)",
    rf"(?:other|anoth|differ|alternat|second|compar|chang|effect|influen|impact)\w*{gap(2)}prior",
)
KEEPS_THE_PRIOR = words(r"(?:same|identical) priors?|priors? (?:\w{1,9} )?(?:unchanged|fixed)")
MOVES_OR_HOLDS = words(
    r"(?:un)?chang(?!\w{1,3} (?:the|our|my) (?:\w{1,9} )?(?:prior|var|mean|s))|same\b|identical",
    r"similar|robust|(?:in)?sensitive|barely|hardly|holds?\b|surviv|stays?\b|either way|shift",
    r"drag|pull|push|negligib",
    r"rather than|instead of|regardless|(?:un)?affect|mov(?:e|es|ed)\b|differences?\b|overlap",
    rf"(?:gives?|gave|yields?){gap(4)}[(\[]?\d|(?:little|no|\w{{3,9}}al) (?:effect|impact|influ)",
)
OUTCOME = words(
    MOVES_OR_HOLDS.pattern,
    r"stable|little\b|differ(?:s|ed)?\b|agree|remain|close\b|consistent|matter",
    r"impact|influence|still\b|lower|higher|drop|rises?\b|falls?\b|compared (?:to|with)|revers",
    r"alter(?:s|ed)?\b|shr[iau]nk|domina|worse|\d\.\d.{1,80}?\d\.\d",
)
RESULT = words(
    r"posterior|estimate|result|conclusion|interval|mean|median|coefficient|slope|answer|inference",
    r"finding|effect|probabilit|hdi|rate|nothing|decision|differences|\d\.\d",
)
NO_FINDING = words(
    ONLY_THE_AIM.pattern,
    r"may\b|might|probably|likely to|presumably|in general|should|usually|often",
    r"likelihood|mle\b|frequentist|classical|sample (?:mean|prop)|ols\b",
)
WRITTEN_OUT = words(r"(?:beta|gamma|normal|n|cauchy|uniform|exponential) ?\( ?-?[\d.][^()]{0,30}\)")
WHAT_IF = words(r"(?:instead of|rather than|would (?:be|have)|conclusion|unchanged).{0,80}?\d\.\d")
REFIT = "A refit under a different prior"


def judge(report: Report) -> Finding:
    different, same, later = refits.compare_priors(report)
    if report.has_slot(SENSITIVITY):
        answer = report.in_slot(SENSITIVITY, report.prose)
        said = [s for s in answer if re.search(r"\w", WRITTEN_OUT.sub("", s.text))]
        compared = having(said, MOVES_OR_HOLDS) + having(said, unless=ONLY_THE_AIM)
        shown: list[Passage] = [*report.in_slot(SENSITIVITY, different + later)]
    else:
        compared, reported = _in_any_report(report, different, later)
        shown = [*different, *(later if compared else []), *([] if same else reported)]
    advice = "Fit the model again with another reasonable prior, and show both results."
    refit = fact(REFIT, shown, advice, compared)
    if same and not shown and (compared or report.slots):
        refit = no_fault(REFIT, same, "The second prior is the same as the first. Change it.")
    ask = "Say whether the other prior changes your answer."
    return Finding(SENSITIVITY, (refit, written("What it changes", compared, ask)))


def _in_any_report(
    report: Report, different: list[CodeStatement], later: list[CodeStatement]
) -> tuple[list[Passage], list[Passage]]:
    """What the text says came of another prior, and what backs that up besides a visible refit."""
    prose = having(having(report.prose, unless=NOT_DONE), unless=KEEPS_THE_PRIOR)
    outcomes = having(prose, OUTCOME, unless=NO_FINDING)
    results = having(outcomes, RESULT)
    # Without a word on priors, the heading may be about outliers, or a test's true-positive rate.
    headed = under(prose, HEADING)
    of_priors = having(headed, OF_PRIORS) + having(headed, WRITTEN_OUT)[1:] + under(headed, PRIOR)
    mentions = having(headed, PRIOR) + having(headed, WRITTEN_OUT)
    refitted = under(different, HEADING) or ((different or under(later, HEADING)) and mentions)
    headed = having(headed, unless=ONLY_THE_AIM) if of_priors or refitted else []
    contrasts = having(results, MOVES_OR_HOLDS)
    particular = having(contrasts, A_PARTICULAR_PRIOR)
    what_ifs = having(particular, WHAT_IF)

    compared = having(headed, OUTCOME) + beside(headed, different, 0, 1) + what_ifs
    compared += beside(having(particular, unless=words("weakly|default")), later, 0, 2)
    compared += beside(contrasts, having(prose, ANOTHER_PRIOR), 0, 2)
    # The plainer it is that the code tries a second prior, the less the words need to say.
    compared += beside(having(outcomes, PRIOR), different, 0, 2) + (particular if different else [])
    compared += near(having(contrasts, PRIOR), following(prose, different, 3), 0, 0)
    compared += beside(near(contrasts, following(prose, different, 1), 0, 0), different, 0, 4)
    compared += having(contrasts, OF_PRIORS) if different else []

    # The refit may be in a script: then its section shows code, a table or the other priors.
    exhibits = [*under(report.code, HEADING), *under(report.pictures, HEADING), *report.unrun_code]
    reported = (exhibits if headed else []) + having(headed, WRITTEN_OUT) + what_ifs
    reported += having(compared, PRIOR, re.compile(r"\d\.\d.{1,80}?\d\.\d"))
    return compared, reported if compared else []
