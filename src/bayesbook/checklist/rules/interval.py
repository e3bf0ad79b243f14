"""Box 3: each estimate comes with a credible interval."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import INTERVAL
from bayesbook.checklist.findings import Finding, fact, no_fault, written
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules.fit import fit_calls, is_bayesian, samplers, using_this_package
from bayesbook.checklist.rules.flow import calls_to, names_in, reaching_the_page
from bayesbook.checklist.rules.search import (
    BAYESIAN,
    NOT_DONE,
    NUMBER,
    beside,
    calls,
    gap,
    has_slot,
    having,
    in_slot,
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
IN_PLAIN_WORDS = words(
    r"between|from \S.{0,40} to|give or take|plus or minus|table|above|.?(?:±|\+/?-)"
)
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
        r"HPDI|HPDinterval|PI|eti|ci|draws_interval|interval",
        r"(?:mean|median|mode)_(?:qi|hdc?i)",
        r"mcmc_(?:areas|intervals)\w{0,9}|stat_(?:halfeye|pointinterval)|summari[sz]e_draws",
        r"(?:az|arviz|pm)\.(?:summary|plot_posterior|plot_forest|forestplot)",
        r"plot_interval|MCMCsummary|MCMCplot|model_parameters|tab_model|hypothesis|plot_beta_ci",
        r"plotPost|caterplot|ggs_caterpillar|mcmc_plot|(?:plot_)?(?:hdi|hpd)\w{0,9}|stat_interval",
    ).pattern
    + r"|\bconf\.int ?= ?T|\bprobs ?= ?c\( ?0?\.(?:025|05)\b"
    + r"|\bconfint\( ?(?:coef|\w{0,20}(?i:bas|bma))"
)
QUANTILES = calls(r"q(?:beta|gamma|norm)|quantile|percentile|ppf")
TAIL = re.compile(r"(?<![\d.])(?:0?\.(?:025|05|055|10?|975|95|90?)|2\.5|97\.5|95)\b|alpha ?/ ?2")
OF_THE_POSTERIOR = words(r"q[bgn]|ppf|\w{0,20}(?:post|draw|sampl|chain|trace|sim)|975|97\.5")
ON_DISPLAY = words(r"table|figure|plot|output|shown|shaded|below|above")
OUR_SUMMARY = re.compile(r"\.summary\(|\bsensitivity\(")
NOT_OF_THE_PARAMETER = words(r"\w{0,20}prior(?!.{0,80}\+)|\w{0,20}(?:pred|_rep)|lm\(|def ")
FIT_SUMMARY = re.compile(r"summary\b|^(?:print|monitor)\(|^[\w.]++$")
ABOUT_THE_SAMPLER = re.compile(r"(?i:r.?hat)|n_eff|ess_|diagnos|prior_summary|(?<![a-z])loo")
DRAWS_FROM_A_FIT = calls(r"coda\.samples|as\.mcmc(?:\.list)?|update|as_draws\w{0,7}")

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
DISPLAYED = "A credible interval is displayed"
BACKGROUND = words(
    r"intro|background|motivation|literature|^[\W\d]{0,9}data\b",
    r"explorat|prior(?!.{0,40}post)|referen",
)


def judge(report: Report) -> Finding:
    stated, computed, summaries = _stated(report), _computed(report), _fit_summaries(report)
    advice = "Give a credible interval, with its level, beside each estimate."
    if has_slot(report, INTERVAL):
        answer = in_slot(report, INTERVAL, report.prose)
        ends = having(answer, RANGE) + having(answer, IN_PLAIN_WORDS)
        shown = [*in_slot(report, INTERVAL, computed), *having(ends, RANGE), *computed]
        displayed_here = fact(DISPLAYED, shown, "Print the credible interval.")
        return Finding(INTERVAL, (displayed_here, written("It is in your text", ends, advice)))
    bare = _never_given_an_interval(report)
    # A summary lists intervals among much else, and rstanarm's are not at a usual level.
    in_passing = bare or having(samplers(report), words("stan_"))
    spoken = having(report.prose, INTERVAL_NAMED, unless=OTHER_INTERVAL)
    displayed = stated + computed + (summaries if spoken or not in_passing else [])
    needs = [fact(DISPLAYED, displayed, advice, [] if bare else summaries)]
    if displayed and len(bare) > len({passage.block for passage in displayed}):
        advice = "Most of the estimates in the text have no interval near them. Add one to each."
        needs.append(no_fault("The estimates come with theirs", bare, advice))
    return Finding(INTERVAL, tuple(needs))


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
    tables = near(having(report.pictures, re.compile(r"^\|")), named, 0, 0)
    chances = having(ranges, CHANCE_OF_RANGE, words("between|lies|falls")) + having(ranges, LEVEL)
    chances = without(chances, under(chances, BACKGROUND) + having(chances, words("prior")))
    with_ends = having(named, RANGE) + having(named, VALUE_GIVEN) + near(ranges, named, 0, 0)
    return list(dict.fromkeys(with_ends + tables + chances))


@lru_cache(maxsize=1)
def _computed(report: Report) -> list[Passage]:
    """Code whose intervals reach the page, and pictures that the text says hold some."""
    code = having(report.code, unless=NOT_OF_THE_PARAMETER)
    quantiles = near(having(code, QUANTILES), having(code, TAIL), 0, 0)
    named = having(having(report.prose, INTERVAL_NAMED, unless=NOT_DONE), unless=OTHER_INTERVAL)
    pointed_at = having(named, ON_DISPLAY)
    intervals = having(code, INTERVAL_IN_CODE) + having(quantiles, OF_THE_POSTERIOR)
    intervals += near(quantiles, named, 2, 2) + using_this_package(report, OUR_SUMMARY)
    intervals += beside([statement for statement in code if statement.shows], pointed_at, 1, 1)
    shown = [*reaching_the_page(report, intervals), *beside(report.pictures, pointed_at, 1, 1)]
    return shown if is_bayesian(report) else []


def _fit_summaries(report: Report) -> list[Statement]:
    """Displayed summaries of a fit, most of which list quantiles."""
    fits = samplers(report) + fit_calls(report)
    results = calls_to(report, fits) + having(report.code, DRAWS_FROM_A_FIT) if fits else []
    names = {name for result in results for name in result.targets}
    summaries = [
        s for s in report.code if FIT_SUMMARY.search(s.value) and names & names_in(s.value)
    ]
    if having(fits, words("stan_|jags.model|bas|summarize_")):
        summaries = having(summaries, re.compile("summary"))  # Their print() gives no intervals.
    diagnostics = set(having(report.code, ABOUT_THE_SAMPLER))
    return reaching_the_page(report, set(summaries) - diagnostics)
