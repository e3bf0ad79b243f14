"""Box 3: each estimate comes with a credible interval."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import INTERVAL
from bayesbook.checklist.findings import Finding, fact, no_fault, written
from bayesbook.checklist.report import CodeStatement, Passage, Report
from bayesbook.checklist.rules.fit import fit_calls, is_bayesian, samplers, using_this_package
from bayesbook.checklist.rules.flow import ONE_COLUMN, calls_to, names_in, reaching_the_page
from bayesbook.checklist.rules.search import beside, calls, gap, having, near, under, without, words
from bayesbook.checklist.rules.vocabulary import BAYESIAN, NOT_DONE, NUMBER

INTERVAL_NAMED = words(
    r"(?:credib\w{2,5}|posterior|uncertainty|probability|compatibility|confidence|density)"
    r"[ -](?:interval|set|region|range|band|bound)|(?:hdi|hpdi?|cri|eti|b?ci)s?\b",
    rf"\d{{2}} ?(?:%|percent){gap(2)}interval",
)
_TO = r"\S{0,12} ?(?:\w{1,12} )?(?:to|and|-|,) ?\+?"
# The numbers in Beta(3, 9) are no range.
RANGE = re.compile(rf"(?<![a-z]\(){NUMBER}{_TO}{NUMBER}|{NUMBER}%?-[\d.]")
LEVEL = words(
    rf"\d{{2}} ?(?:%|percent){gap(1)}(?:probab|chance|sure|certain|credib|confiden|likely)",
    r"probability (?:of |is )?0?\.[89]",
)
IN_PLAIN_WORDS = words(
    r"between|from \S.{0,40} to|give or take|plus or minus|table",
    r"(?:\d[\d.]*+\D{1,30}){2}\d|.?(?:±|\+/?-)",
)
OTHER_INTERVAL = words(
    rf"predict(?:ion|ive) interval|coverage|prior{gap(2)}(?:interval|probability)",
    r"before (?:seeing|observing|collecting)|(?:our|my) prior\b",
    NOT_DONE.pattern,
)
CLASSICAL = words(r"frequentist|classical|least.squares|ols\b|wald\b|bootstrap|t.test|mle\b|p.val")

INTERVAL_IN_CODE = calls(
    r"(?:(?<=\.)|(?!predictive)\w{1,9}_)interval|posterior_summary|describe_posterior|fixef|precis",
    r"PI|eti|ci|plotPost|plot_beta_ci",
    r"(?:plot_)?(?i:hdi|hpd)\w{0,9}|(?:mean|median|mode)_(?:qi|hdc?i)|summari[sz]e_draws|tab_model",
    r"mcmc_(?:areas|intervals|plot)\w{0,9}|stat_(?:halfeye|pointinterval)|MCMC(?:summary|plot)",
    r"(?:az|arviz|pm)\.(?:summary|plot_posterior|plot_forest|forestplot)|\w{0,4}cater\w{0,6}",
    r"model_parameters|hypothesis|tidy(?:MCMC)?(?=\(.{0,200}conf\.int)",
)
# A sampler's summary holds the ends in columns, and a plot's label may say what its bars are.
ENDS_BY_NAME = re.compile(
    r"""["'`]97\.5%["'`]|\b(?:Q|X|(?i:cr?i|hdi|hpd)[._]?)97\b|u-9\d% CI"""
    r"|(?:errorbarh?|pointrange|linerange|ribbon)\((?s:.{0,900}?)(?i:credible (?:int|band))"
)
QUANTILES = re.compile(r"\b(?:q(?:beta|gamma|norm)|quantile|percentile|ppf)\(|\bprobs ?=")
TAIL = re.compile(r"(?<![\d.])(?:0?\.(?:025|05|055|10?|975|95|90?)|2\.5|97\.5|95)\b|alpha ?/ ?2")
OF_THE_POSTERIOR = words(r"q[bgn]|ppf|\w{0,20}(?:post|draw|sampl|chain|trace|sim|fit)|975|97\.5")
NOT_OF_THE_PARAMETER = words(r"\w{0,20}prior(?!.{0,80}\+)|\w{0,20}(?:pred|_rep)|(?<!\.)lm\(|def ")
ON_DISPLAY = words(r"table|figure|plot|output|shown|shaded")
OUR_SUMMARY = re.compile(r"\.summary\(|\bsensitivity\(")
FIT_SUMMARY = re.compile(r"(?<!prior_)summary\b|^(?:print|monitor)\(|^[\w.]++$")
DRAWS_FROM_A_FIT = calls(r"coda\.samples|as\.mcmc(?:\.list)?|update|as_draws\w{0,7}")

_VALUE = rf"(?:(?:about|around|approx\w{{0,7}}|roughly|nearly|only|just|close to) )?[+~]?{NUMBER}"
ESTIMATE = words(
    r"(?:posterior (?:mean|median|mode|estimate|expect\w{2,5})|point estimate|estimated?"
    r"|best guess|map estimate|slope|coefficient|intercept|odds ratio|rate ratio|effect)\b"
    rf"(?:{gap(12)}(?:is|was|of|at|be|equals|=|approx|≈|that)|:?) {_VALUE}",
    rf"posterior{gap(8)}(?:with|has)(?: a)? (?:mean|median|mode)(?: of)? {_VALUE}",
    rf"(?:each|every|per|one) (?:extra|additional|more|unit){gap(14)}(?:by|adds|with|of) {_VALUE}",
    rf"(?:by|adds|gains?|about) {_VALUE}{gap(5)}(?:per|for (?:each|every))\b",
    rf"(?:rate|proportion|share|mean|average|difference){gap(8)}(?:is|was) (?=[ar]){_VALUE}",
)
NOT_AN_ESTIMATE = words(
    r"prior (?:mean|mode|median|for|on|is|belief|guess|estimate)|we (?:expect|believe|assume)",
    r"prior (?:with|cent(?:er|r)ed)\b(?!.{0,200}posterior)|(?:iterations|chains|draws)\b",
    r"(?:sample|raw|observed) (?:mean|proportion|size|rate|share|average)|in (?:the|our|my) sample",
    r"correlation|r.?hat|effective|elpd|waic|looic|pareto|rmse|probability (?:that|of)",
    r"true (?:value|slope|effect|rate)|simulated? (?:the )?data|accuracy|et al|previous|published",
    CLASSICAL.pattern,
)
BACKGROUND = words(r"intro|background|motiv|literature|^[\W\d]{0,9}data\b|explorat|prior(?!.*post)")
DISPLAYED = "A credible interval is displayed"


def judge(report: Report) -> Finding:
    stated, computed = _stated(report), _computed(report)
    advice = "Give a credible interval, with its level, beside each estimate."
    if report.has_slot(INTERVAL):
        answer = report.in_slot(INTERVAL, report.prose)
        ends = having(answer, RANGE) + having(answer, IN_PLAIN_WORDS)
        here = fact(DISPLAYED, report.in_slot(INTERVAL, computed) + ends, "")
        return Finding(INTERVAL, (here, written("It is in your text", ends, advice)))
    bare, summaries = bare_estimates(report), _fit_summaries(report)
    # A summary lists intervals among much else, and rstanarm's are not at a usual level.
    in_passing = bare or having(samplers(report), words("stan_"))
    spoken = having(report.prose, INTERVAL_NAMED, unless=OTHER_INTERVAL)
    displayed = stated + computed + (summaries if spoken or not in_passing else [])
    needs = [fact(DISPLAYED, displayed, advice, [] if bare else summaries)]
    if 0 < len({shown.block for shown in displayed}) < len({each.block for each in bare}) - 1:
        advice = "Most of the estimates in the text have no interval near them. Add one to each."
        needs.append(no_fault("The estimates come with theirs", bare, advice))
    return Finding(INTERVAL, tuple(needs))


@lru_cache(maxsize=1)
def bare_estimates(report: Report) -> list[Passage]:
    """Estimates with no interval in the paragraphs and chunks around them."""
    results = having(without(report.prose, under(report.prose, BACKGROUND)), re.compile(r"\d"))
    estimates = having(results, ESTIMATE, unless=NOT_AN_ESTIMATE)
    spoken = _stated(report) + having(estimates, RANGE)
    covered = beside(estimates, spoken, 1, 1) + beside(estimates, _computed(report), 2, 3)
    return without(estimates, covered)


@lru_cache(maxsize=1)
def _stated(report: Report) -> list[Passage]:
    """Sentences and tables that give a posterior interval's ends."""
    prose = having(report.prose, re.compile(r"\d"), unless=OTHER_INTERVAL)
    prose = without(prose, having(prose, CLASSICAL, unless=BAYESIAN))
    named, ranges = having(prose, INTERVAL_NAMED), having(prose, RANGE)
    tables = near(having(report.pictures, re.compile(r"^\|")), named, 0, 0)
    chances = having(without(ranges, under(ranges, BACKGROUND)), LEVEL, unless=words("prior"))
    precise = near(having(ranges, re.compile(r"\.\d")), named, 0, 0)
    return having(named, RANGE) + precise + tables + chances if is_bayesian(report) else []


@lru_cache(maxsize=1)
def _computed(report: Report) -> list[Passage]:
    """Code whose intervals reach the page, and pictures that the text says hold some."""
    code = having(report.code, unless=NOT_OF_THE_PARAMETER)
    quantiles = near(having(code, QUANTILES), having(code, TAIL), 0, 0)
    named = having(report.prose, INTERVAL_NAMED, unless=OTHER_INTERVAL)
    intervals = having(code, INTERVAL_IN_CODE) + having(quantiles, OF_THE_POSTERIOR)
    intervals += near(quantiles, named, 2, 2) + using_this_package(report, OUR_SUMMARY)
    intervals += [s for s in code if ENDS_BY_NAME.search(s.source)] if samplers(report) else []
    intervals += having(code, calls("confint")) if having(code, calls(r"bas\.g?lm")) else []
    figures = [*(statement for statement in code if statement.shows), *report.pictures]
    shown = [
        *reaching_the_page(report, intervals),
        *beside(figures, having(named, ON_DISPLAY), 1, 1),
    ]
    return shown if is_bayesian(report) else []


def _fit_summaries(report: Report) -> list[CodeStatement]:
    """Displayed summaries of a fit, most of which list quantiles."""
    fits = samplers(report) + fit_calls(report)
    results = calls_to(report, fits) + having(report.code, DRAWS_FROM_A_FIT) if fits else []
    names = {name for result in results for name in result.targets}
    found = [s for s in report.code if FIT_SUMMARY.search(s.value) and names & names_in(s.value)]
    if having(fits, words("stan_|jags.model|bas|summarize_")):
        found = having(found, re.compile("summary"))  # Their print() gives no intervals.
    return reaching_the_page(report, having(found, unless=ONE_COLUMN))
