"""Box 3: each estimate comes with a credible interval."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import INTERVAL
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules.fit import SELF_SEEDED_FIT, is_bayesian, samplers, using_this_package
from bayesbook.checklist.rules.search import (
    BAYESIAN,
    NOT_DONE,
    NUMBER,
    beside,
    calls,
    gap,
    having,
    near,
    under,
    without,
    words,
)

INTERVAL_NAMED = words(
    r"(?:credib\w{2,5}|posterior|uncertainty|probability|compatibility|confidence|density)"
    r"[ -](?:interval|set|region|range|band|bound)",
    r"(?:hdi|hpdi?|cri|eti|b?ci)s?\b",
    rf"\d{{2}} ?(?:%|percent){gap(2)}interval",
)
_TO = r"\S{0,12} ?(?:\w{1,12} )?(?:to|and|-|,) ?\+?"
# The numbers in Beta(3, 9) are no range.
RANGE = re.compile(rf"(?<![a-z]\(){NUMBER}{_TO}{NUMBER}|{NUMBER}%?-[\d.]")
LEVEL = words(
    rf"\d{{2}} ?(?:%|percent){gap(1)}(?:probab|chance|sure|certain|credib|confiden|of the)"
)
# One bar alone only indents a line.
TABLE_ROW = re.compile(r"^\|[^|]*+\|")
CHANCE_OF_RANGE = words(r"probability|chance|plausibl")
VALUE_GIVEN = re.compile(rf"(?:\bis|\bwas|\bof|[:=(\[]) ?{NUMBER}(?! ?%)")
OTHER_INTERVAL = words(
    r"predict(?:ion|ive) interval|coverage",
    rf"prior{gap(2)}(?:interval|probability)|before (?:seeing|observing|collecting)",
)
CLASSICAL = words(
    r"frequentist|classical|least.squares|ols\b|wald\b|bootstrap|t.test|mle\b|p.value"
)

INTERVAL_IN_CODE = re.compile(
    calls(
        r"posterior_interval|posterior_summary|describe_posterior|credible_interval|fixef|precis",
        r"hdi|hpd|HPDI|HPDinterval|PI|eti|ci|draws_interval|interval",
        r"(?:mean|median|mode)_(?:qi|hdc?i)",
        r"mcmc_(?:areas|intervals)\w{0,9}|stat_(?:halfeye|pointinterval)|summari[sz]e_draws",
        r"(?:az|arviz|pm)\.(?:summary|plot_posterior|plot_forest|forestplot)",
        r"plot_interval|MCMCsummary",
    ).pattern
    + r"|\bconf\.int ?= ?T"
)
QUANTILES = calls(r"q(?:beta|gamma|norm)|quantile|percentile|ppf")
TAIL = re.compile(r"(?<![\d.])(?:0?\.(?:025|05|055|10?|975|95|90?)|2\.5|97\.5|95)\b|alpha ?/ ?2")
OF_THE_POSTERIOR = words(r"q[bgn]|ppf|\w{0,20}(?:post|draw|sampl|chain|trace|sim)|975|97\.5")
ON_DISPLAY = words(r"table|figure|plot|output|shown|shaded")
OUR_SUMMARY = re.compile(r"\.summary\(|\bsensitivity\(")
NOT_OF_THE_PARAMETER = words(r"\w{0,20}prior(?!.{0,80}\+)|\w{0,20}(?:pred|_rep)|lm\(|def ")
FIT_SUMMARY = re.compile(r"^(?:summary|print)\(|\.summary\(|\$summary\b")
DRAWS_FROM_A_FIT = calls(r"coda\.samples|as\.mcmc(?:\.list)?")

_VALUE = (
    r"(?:(?:about|around|approximately|approx|roughly|nearly|only|just|close to) )?[+~]?"
    rf"(?P<value>{NUMBER})"
)
ESTIMATES = (
    words(
        r"(?:posterior (?:mean|median|mode|estimate|expect\w{2,5})|point estimate|estimated?"
        r"|best guess|map estimate|slope|coefficient|intercept|odds ratio|rate ratio|effect)\b"
        rf"{gap(12)}(?:is|was|of|at|be|equals|=|approx|≈|that) {_VALUE}"
    ),
    words(rf"(?:posterior (?:mean|median|mode)|estimate|slope):? {_VALUE}"),
    words(rf"posterior{gap(8)}(?:with|has)(?: a)? (?:mean|median|mode)(?: of)? {_VALUE}"),
    words(
        rf"(?:each|every|per|one) (?:extra|additional|more|unit){gap(14)}"
        rf"(?:by|adds|with|gains?|worth|of)(?: an?)? {_VALUE}"
    ),
    words(rf"(?:by|adds|gains?|about) {_VALUE}{gap(5)}(?:per|for (?:each|every))\b"),
    words(
        rf"(?:rate|proportion|share|mean|average|difference|probability){gap(8)}(?:is|was) "
        rf"(?=about|around|approx|roughly){_VALUE}"
    ),
)
NOT_AN_ESTIMATE = words(
    r"prior (?:mean|mode|median|for|on|is|belief|guess|estimate)|we (?:expect|believe|assume)",
    r"prior (?:with|cent(?:er|r)ed)\b(?!.{0,200}posterior)",
    r"(?:sample|raw|observed) (?:mean|proportion|size|rate|share|average)|in (?:the|our|my) sample",
    r"correlation|r.?hat|effective|elpd|waic|looic|pareto|rmse",
    r"true (?:value|slope|effect|rate)|simulated? (?:the )?data|accuracy|et al|previous|published",
    r"(?:iterations|chains|draws)\b|probability (?:that|of)",
    CLASSICAL.pattern,
)
INTERVALS_THAT_OUTWEIGH_A_SLIP = 3
BACKGROUND = words(
    r"intro|background|motivation|literature|^[\W\d]{0,9}data\b",
    r"explorat|prior(?!.{0,40}post)|referen",
)


def judge(report: Report) -> Finding:
    stated, computed = _stated(report), _computed(report)
    bare = _never_given_an_interval(report)
    summaries = _fit_summaries(report)
    if not (stated or computed or summaries):
        return missing(
            INTERVAL,
            bare,
            "Give a credible interval, with its level, beside each estimate. "
            "One number alone hides how unsure you are.",
        )
    if len(bare) * INTERVALS_THAT_OUTWEIGH_A_SLIP > len(stated):
        return (unsure if stated or computed else missing)(
            INTERVAL,
            bare,
            "Some estimates seem to have no credible interval near them. "
            "Add one to each, since a number alone hides how unsure you are.",
        )
    if stated or computed:
        slips = "A few estimates may still lack one: they are listed below." * bool(bare)
        return found(INTERVAL, stated[:3] + computed[:1], slips)
    return unsure(
        INTERVAL,
        summaries,
        "The printed summary may hold intervals, but the text gives none. "
        "Quote the credible interval, with its level, for each estimate that matters.",
    )


def bare_estimates(report: Report) -> list[Passage]:
    """Estimates with no interval in the paragraphs and chunks around them."""
    estimates = _estimates(report)
    spoken = _stated(report) + having(estimates, RANGE)
    covered = beside(estimates, spoken, 1, 1) + beside(estimates, _computed(report), 2, 3)
    return without(estimates, covered)


def _never_given_an_interval(report: Report) -> list[Passage]:
    """Bare estimates, less those that repeat a number which has its interval elsewhere."""
    estimates, bare = _estimates(report), bare_estimates(report)
    known = {estimates[sentence] for sentence in without(estimates, bare)}
    known.update(re.findall(NUMBER, " ".join(sentence.text for sentence in _stated(report))))
    return [sentence for sentence in bare if estimates[sentence] not in known]


@lru_cache(maxsize=1)
def _estimates(report: Report) -> dict[Passage, str]:
    """Each sentence that reports an estimate, with the number."""
    results = without(report.prose, under(report.prose, BACKGROUND))
    return {
        sentence: match["value"]
        for sentence in having(results, re.compile(r"\d"), unless=NOT_AN_ESTIMATE)
        if (match := next(filter(None, (form.search(sentence.text) for form in ESTIMATES)), None))
    }


@lru_cache(maxsize=1)
def _stated(report: Report) -> list[Passage]:
    """Sentences and tables that give a posterior interval's ends."""
    if not is_bayesian(report):
        return []
    prose = having(having(report.prose, re.compile(r"\d"), unless=OTHER_INTERVAL), unless=NOT_DONE)
    prose = without(prose, having(prose, CLASSICAL, unless=BAYESIAN))
    named = having(prose, INTERVAL_NAMED)
    ranges = having(prose, RANGE)
    tables = having(named, TABLE_ROW)
    chances = having(ranges, CHANCE_OF_RANGE, words("between|lies|falls")) + having(ranges, LEVEL)
    chances = without(chances, under(chances, BACKGROUND) + having(chances, words("prior")))
    with_ends = having(named, RANGE) + having(named, VALUE_GIVEN) + near(ranges, named, 0, 0)
    return list(dict.fromkeys(with_ends + tables + chances))


@lru_cache(maxsize=1)
def _computed(report: Report) -> list[Passage]:
    code = having(report.code, unless=NOT_OF_THE_PARAMETER)
    quantiles = near(having(code, QUANTILES), having(code, TAIL), 0, 0)
    of_posterior = having(quantiles, OF_THE_POSTERIOR)
    named = having(report.prose, INTERVAL_NAMED, unless=NOT_DONE)
    announced = near(quantiles + _fit_summaries(report), named, 2, 2)
    announced += near(code, having(named, ON_DISPLAY, unless=OTHER_INTERVAL), 1, 1)
    intervals: list[Passage] = [*having(code, INTERVAL_IN_CODE), *of_posterior, *announced]
    intervals += using_this_package(report, OUR_SUMMARY)
    return intervals if is_bayesian(report) else []


def _fit_summaries(report: Report) -> list[Statement]:
    """Printed summaries of a sampler's result, most of which list quantiles."""
    fits = samplers(report)
    results = fits + having(report.code, SELF_SEEDED_FIT) + having(report.code, DRAWS_FROM_A_FIT)
    names = {re.split(r"[^\w.]", result.text, maxsplit=1)[0] for result in results}
    # rstanarm's print() gives medians with no intervals.
    no_intervals = words("print") if having(fits, words("stan_")) else None
    printed = having(report.code, FIT_SUMMARY, unless=no_intervals)
    return [s for s in printed if names.intersection(re.findall(r"[\w.]++", s.text))]
