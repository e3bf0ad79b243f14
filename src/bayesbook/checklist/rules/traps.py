"""The course's traps, each tied to the sentence or statement that falls into it."""

from collections.abc import Sequence

from bayesbook.checklist.findings import Quote, Trap, in_order
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules import conclusion, fit, interval, reproducible, seeds
from bayesbook.checklist.rules.search import gap, having, near, under, without, words
from bayesbook.checklist.rules.vocabulary import BAYESIAN

CONFIDENCE = words(r"confidence (?:interval|band|bound)|\d{2} ?% confidence")
CONTRAST = words(
    interval.CLASSICAL.pattern,
    r"unlike|rather than|as opposed to|in contrast|differs? from|different from|whereas|analog",
    rf"(?:not|isn't|never){gap(3)}(?:confidence|mean|say|claim)|instead of|compared? (?:to|with)",
    rf"credible intervals?{gap(4)}(?:over|than|and|vs\.?|versus){gap(3)}confidence",
    r"mistake|misread|wrong to|maximum.likelihood|confint|lm\(",
)
LONG_RUN = words(
    rf"(?:repeat|replicat|re-?r[au]n|redid)\w{{0,3}}{gap(4)}"
    r"(?:stud(?:y|ies)|experiment|survey|sampl|procedure|process|trial|many times)",
    rf"long.run|\d{{2}} ?% of{gap(3)}(?:intervals|the time|experiments|studies|surveys)",
    r"\d{2} (?:times )?(?:out )?of (?:every )?(?:100|20)\b",
    rf"(?:procedure|method){gap(2)}(?:ca[pu]|is right)",
)
ABOUT_AN_INTERVAL = words(r"intervals?\b|hdi\b|true (?:value|rate|mean|proportion|slope|param)")
COVERAGE = words(
    r"contain|captur|caught|catch|cover|includ|fall|lie\b|lies\b|right\b|inside|within"
)
ABOUT_NEW_DATA = words(r"predict|coverage|calibrat|simulat")
MOST_OF_A_KIND = 20
ADVICE = {
    "estimate_without_interval": "This estimate has no interval near it. How far off might it be?",
    "confidence_for_credible": "An interval from a posterior is a credible interval. "
    "A confidence interval makes a different claim.",
    "long_run_reading": "This describes a procedure used many times, which is how a confidence "
    "interval is read. What does a credible interval say about the parameter itself?",
    "conclusion_without_model": "The conclusion names no model. Under which one does it hold?",
    "absolute_path": "This path exists only on your computer. Keep the data beside the report, "
    "and give the path from there.",
}


def find_traps(report: Report) -> list[Trap]:
    unnamed = [] if conclusion.naming_the_model(report) else conclusion.closing_sentences(report)
    confident = _of_the_posterior(report, having(report.prose, CONFIDENCE))
    claims = having(report.prose, LONG_RUN, COVERAGE, unless=ABOUT_NEW_DATA)
    claims = near(claims, having(report.prose, ABOUT_AN_INTERVAL), 0, 0) if claims else []
    flagged: dict[str, Sequence[Passage]] = {
        "estimate_without_interval": interval.bare_estimates(report),
        "confidence_for_credible": confident,
        "long_run_reading": _of_the_posterior(report, claims),
        "conclusion_without_model": unnamed[:1],
        "absolute_path": reproducible.absolute_paths(report),
    }
    traps = [
        Trap(tag, ADVICE[tag], Quote(passage.lines))
        for tag, passages in flagged.items()
        for passage in passages[:MOST_OF_A_KIND]
    ]
    for draw in seeds.unseeded(report)[:MOST_OF_A_KIND]:
        advice = f"No seed reaches these random numbers. {draw.source.remedy}"
        traps.append(Trap("randomness_before_seed", advice, Quote(draw.statement.lines)))
    return sorted(traps, key=lambda trap: in_order(trap.quote))


def _of_the_posterior(report: Report, sentences: list[Passage]) -> list[Passage]:
    """Leaves out what is said of a classical analysis, or to tell the two kinds apart."""
    if not sentences or not fit.is_bayesian(report):
        return []
    classical = having(report.prose, interval.CLASSICAL) + having(
        report.code, words(r"confint|t\.test")
    )
    beside = near(sentences, classical, 0, 1) + under(sentences, interval.CLASSICAL)
    return having(without(sentences, having(beside, unless=BAYESIAN)), unless=CONTRAST)
