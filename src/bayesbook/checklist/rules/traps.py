"""The course's traps, each tied to the sentence or statement that falls into it."""

from collections.abc import Iterable

from bayesbook.checklist.findings import Quote, Trap, in_order
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules import conclusion, fit, interval, reproducible, seeds
from bayesbook.checklist.rules.search import BAYESIAN, gap, having, near, under, without, words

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


def find_traps(report: Report) -> list[Trap]:
    traps = [
        *_flag(
            "estimate_without_interval",
            interval.bare_estimates(report),
            "This estimate has no interval near it. How far off might it be?",
        ),
        *_flag(
            "confidence_for_credible",
            _called_confidence(report),
            "An interval from a posterior is a credible interval. "
            "A confidence interval makes a different claim.",
        ),
        *_flag(
            "long_run_reading",
            _read_as_long_run(report),
            "This describes a procedure used many times, which is how a confidence interval is "
            "read. What does a credible interval say about the parameter itself?",
        ),
        *_flag(
            "conclusion_without_model",
            _names_no_model(report),
            "The conclusion names no model. Under which prior and likelihood does it hold?",
        ),
        *(
            Trap(
                "randomness_before_seed",
                f"No seed reaches these random numbers. {draw.source.remedy}",
                Quote(draw.statement.lines),
            )
            for draw in seeds.unseeded(report)[:MOST_OF_A_KIND]
        ),
        *_flag(
            "absolute_path",
            reproducible.absolute_paths(report),
            "This path exists only on your computer. Keep the data beside the report, "
            "and give the path from there.",
        ),
    ]
    return sorted(traps, key=lambda trap: in_order(trap.quote))


def _flag(tag: str, passages: Iterable[Passage], advice: str) -> list[Trap]:
    return [Trap(tag, advice, Quote(passage.lines)) for passage in passages][:MOST_OF_A_KIND]


def _of_the_posterior(report: Report, sentences: list[Passage]) -> list[Passage]:
    """Leaves out what is said of a classical analysis, or to tell the two kinds apart."""
    if not sentences or not fit.is_bayesian(report):
        return []
    classical = having(report.prose, interval.CLASSICAL) + having(
        report.code, words(r"confint|t\.test")
    )
    beside = near(sentences, classical, 0, 1) + under(sentences, interval.CLASSICAL)
    return having(without(sentences, having(beside, unless=BAYESIAN)), unless=CONTRAST)


def _called_confidence(report: Report) -> list[Passage]:
    return _of_the_posterior(report, having(report.prose, CONFIDENCE))


def _read_as_long_run(report: Report) -> list[Passage]:
    claims = having(report.prose, LONG_RUN, COVERAGE, unless=ABOUT_NEW_DATA)
    return _of_the_posterior(report, near(claims, having(report.prose, ABOUT_AN_INTERVAL), 0, 0))


def _names_no_model(report: Report) -> list[Passage]:
    return [] if conclusion.naming_the_model(report) else conclusion.closing_sentences(report)[:1]
