"""Box 2: a posterior, in closed form or by seeded simulation."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import FIT
from bayesbook.checklist.findings import BoxStatus, Finding, fact, need
from bayesbook.checklist.report import CodeStatement, Passage, Report
from bayesbook.checklist.rules import seeds
from bayesbook.checklist.rules.search import calls, gap, having, near, words
from bayesbook.checklist.rules.vocabulary import NOT_DONE, PRIOR_WORD

EXACT_FIT = calls(
    r"(?:summarize_|plot_)?(?:beta_binomial|gamma_poisson|normal_normal)|discrete_bayes",
    r"quap|inla|bas\.g?lm|bayes_inference|binobp|normnp|poisgamp|bayes\.lin\.reg",
    # These samplers start from the same seed unless they are given another.
    r"MCMC(?:regress|logit|probit|poisson|metrop1R)|bugs",
)
# These are ordinary words, so they count only in a report that imports this package.
OUR_FIT = re.compile(
    r"(?<![\w.])(?:models\.)?"
    r"(?:analy[sz]e|update|regression|partial_pooling|pool_(?:means|proportions)|metropolis)\("
)
_PARAMETER = r"(?:alpha|beta|a|b|shape|rate|s|r|mean|mu|var|sd|sigma|tau|prec\w{0,5})"
UPDATE_BY_HAND = re.compile(
    rf"^(?:[\w.]{{1,20}}, )?(?:\w{{0,12}}posterior\w{{0,20}}|post\d?|post[._]?{_PARAMETER}\w{{0,9}}"
    rf"|{_PARAMETER}\d?[._]?post\w{{0,9}})(?:, [\w.]{{1,20}})? ?(?:=|<-).{{0,120}}?[+*]"
    r"|^post\w{0,20} ?(?:=|<-) ?(?:stats\.|d)?(?:beta|gamma|norm)\("
    r"|\b[dqpr]?(?:beta|gamma)(?:\.\w{3,8})?\([^\"]{0,60}?\w ?\+ ?\w"
    r"|(?:=|<-) ?(?:\w{0,20}prior\w{0,9} ?\* ?(?:\w{0,9}lik|d[a-z]{4,5}\()|lik\w{0,9} ?\* ?prior)",
    re.IGNORECASE,
)
# Such a name may be anything, until the text speaks of a posterior.
UPDATE_PERHAPS = re.compile(rf"^(?:new_?{_PARAMETER}|{_PARAMETER}[._]?(?:new|star|_n))\b.*[+*]")
POSTERIOR_WRITTEN = words(
    rf"posterior\S{{0,2}}{gap(12)}(?:beta|gamma|normal|n|dirichlet) ?\([^()]{{0,30}}\d"
    r"(?![^()]{0,30}\) prior)",
    r"(?:beta|gamma|normal) ?\([^()]{1,30}\) posterior",
    r"(?:theta|lambda|pi|mu|p) ?\| ?[^~|]{1,20}~ (?:beta|gamma|normal|n) ?\(",
)
PRIOR_ONLY_FIT = re.compile(r"prior_PD ?= ?T|sample_prior ?= ?.only|prior_predictive\(")
TAKES_IN_THE_DATA = re.compile(r"prior_PD ?= ?F|sample_prior ?= ?(?:.no|.yes|[TF])")
SAMPLER_BY_HAND = words(r"metropolis|gibbs|importance sampl|rejection sampl|full conditional")
SAMPLER_NAMED = words(r"mcmc|markov chain|hamiltonian|nuts\b|posterior (?:draws|samples)")
LOADS_A_FIT = calls(r"readRDS|read_rds|load|from_netcdf|source")
CLOSED_FORM = words(r"conjuga|closed.form|analytic|grid approx")
CONJUGATE_SUMMARY = calls(r"[qp](?:beta|gamma)|(?<=\.)(?:beta|gamma)(?:\.(?:ppf|interval))?")
DENSITY = calls(r"[dqp](?:beta|gamma|norm)|(?:beta|gamma|norm)(?:\.(?:ppf|pdf|interval))?")
SEEDED = "A seed reaches it"


def judge(report: Report) -> Finding:
    exact = _exact_fits(report)
    sampled = _simulations(report, bool(exact))
    seeded = [draw.statement for draw in sampled if draw.seed]
    loose = [draw for draw in sampled if not draw.seed]
    shown, loads = _fits_only_shown(report), having(report.code, LOADS_A_FIT)
    saved = having(shown, seeds.OWN_SEED) if loads else []
    elsewhere = _signs_of_a_fit(report, shown, loads)
    fitted = fact(
        "A posterior is fitted",
        [*seeded, *fit_calls(report), *(draw.statement for draw in loose), *exact, *saved],
        "No code that runs was seen to fit it. Put the fit, with its seed, in a chunk that runs."
        if elsewhere
        else "Combine the prior and the data into a posterior, by formula or by seeded simulation.",
        elsewhere,
    )
    # Box 7 asks for every seed. Here, most of the fits must have one.
    if len(seeded) > len(loose):
        return Finding(FIT, (fitted, fact(SEEDED, [d.seed for d in sampled if d.seed], "")))
    if not loose or (exact and (fit_calls(report) or having(report.code, calls("qbeta|qgamma")))):
        return Finding(FIT, (fitted,))
    advice = f"No seed reaches this fit, so it changes on every run. {loose[0].source.remedy}"
    status = BoxStatus.UNSURE if seeded else BoxStatus.MISSING
    return Finding(FIT, (fitted, need(SEEDED, status, [d.statement for d in loose], advice)))


@lru_cache(maxsize=1)
def is_bayesian(report: Report) -> bool:
    spoken = having(report.prose, words(r"posterior|credible|conjugate", PRIOR_WORD))
    named = any("posterior" in s.text or "prior" in s.text for s in report.code)
    return bool(having(spoken, unless=NOT_DONE) or named or samplers(report) or fit_calls(report))


def samplers(report: Report) -> list[CodeStatement]:
    return [draw.statement for draw in seeds.draws(report) if draw.source.fits]


@lru_cache(maxsize=1)
def fit_calls(report: Report) -> list[CodeStatement]:
    """Calls that give a posterior with no need of a seed."""
    return having(report.code, EXACT_FIT) + using_this_package(report, OUR_FIT)


def using_this_package(report: Report, pattern: re.Pattern[str]) -> list[CodeStatement]:
    imported = any("bayesbook" in statement.text for statement in report.code)
    return having(report.code, pattern) if imported else []


def _exact_fits(report: Report) -> list[Passage]:
    said = having(report.prose, words("posterior"), unless=NOT_DONE)
    family = DENSITY if having(report.prose, CLOSED_FORM) else CONJUGATE_SUMMARY
    return [
        *fit_calls(report),
        *(having(report.code, UPDATE_BY_HAND) if is_bayesian(report) else []),
        *(having(report.code, UPDATE_PERHAPS) if said else []),
        *near(having(report.code, family, unless=re.compile("prior")), said, 1, 1),
        # A template's fit is made by its code, whatever its text says.
        *having([] if report.slots else report.prose, POSTERIOR_WRITTEN, unless=NOT_DONE),
    ]


def _simulations(report: Report, is_exact: bool) -> list[seeds.Draw]:
    """Calls to a sampler or, with none, the draws of a posterior simulated by hand."""
    draws = seeds.draws(report)
    sampled = [draw for draw in draws if draw.source.fits]
    if not having(report.code, TAKES_IN_THE_DATA):
        sampled = [draw for draw in sampled if not PRIOR_ONLY_FIT.search(draw.statement.text)]
    if sampled or not is_bayesian(report):
        return sampled
    if having(report.prose, SAMPLER_BY_HAND, unless=NOT_DONE):
        return draws
    said = having(report.prose, words("posterior"), unless=NOT_DONE)
    direct = set(near(having(report.code, calls("rbeta|rgamma|rvs")), said, 1, 1))
    by_hand = [draw for draw in draws if "post" in draw.statement.text or draw.statement in direct]
    return [] if is_exact else by_hand


def _fits_only_shown(report: Report) -> list[CodeStatement]:
    patterns = (seeds.R_SAMPLER, seeds.PYTHON_SAMPLER, seeds.STAN_SAMPLER)
    return [statement for pattern in patterns for statement in having(report.unrun_code, pattern)]


def _signs_of_a_fit(
    report: Report, shown: list[CodeStatement], loads: list[CodeStatement]
) -> list[Passage]:
    """Two signs of a fit that is cached, only shown, or made by a library unknown here."""
    told = having(report.prose, SAMPLER_NAMED, unless=NOT_DONE)
    used = having(report.code, words(r"posterior|mcmc|az\.|pp_check"))
    return [*shown, *told, *used] if sum(map(bool, (loads, shown, told, used))) > 1 else []
