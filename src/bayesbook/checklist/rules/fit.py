"""Box 2: a posterior, in closed form or by seeded simulation."""

import re
from functools import lru_cache

from bayesbook.checklist.boxes import FIT
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules import seeds
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    PRIOR_WORD,
    Pattern,
    calls,
    gap,
    having,
    near,
    words,
)

EXACT_FIT = calls(
    r"(?:summarize_|plot_)?(?:beta_binomial|gamma_poisson|normal_normal)|discrete_bayes",
    r"quap|inla|bas\.lm|bayes_inference|binobp|normnp|poisgamp",
)
# These are ordinary words, so they count only in a report that imports this package.
OUR_FIT = re.compile(
    r"(?<![\w.])(?:models\.)?"
    r"(?:analyse|update|regression|partial_pooling|pool_(?:means|proportions))\("
)
# These samplers start from the same seed unless they are given another.
SELF_SEEDED_FIT = calls(r"MCMC(?:regress|logit|probit|poisson|metrop1R)|bugs")
_PARAMETER = r"(?:alpha|beta|a|b|shape|rate|s|r|mean|mu|var|sd|sigma|tau|prec\w{0,5})"
_UPDATED = (
    rf"(?:posterior\w{{0,20}}|post\d?|(?:post|new)[._]?{_PARAMETER}\w{{0,9}}"
    rf"|{_PARAMETER}\d?[._]?(?:post\w{{0,9}}|new|star|_n))"
)
UPDATE_BY_HAND = re.compile(
    rf"^(?:[\w.]{{1,20}}, )?{_UPDATED}(?:, [\w.]{{1,20}})? ?(?:=|<-).{{0,120}}?[+*]"
    r"|^post\w{0,20} ?(?:=|<-) ?(?:stats\.|d)?(?:beta|gamma|norm)\("
    r"|\b[dqpr]?(?:beta|gamma)(?:\.\w{3,8})?\([^\"]{0,60}?\w ?\+ ?\w"
    r"|\bposterior ?= ?\w{0,20}(?:prior|lik)\w{0,20} ?\*",
    re.IGNORECASE,
)
POSTERIOR_WRITTEN = words(
    rf"posterior\S{{0,2}}{gap(12)}(?:beta|gamma|normal|n|dirichlet) ?\([^()]{{0,30}}\d",
    r"(?:beta|gamma|normal) ?\([^()]{1,30}\) posterior",
    r"(?:theta|lambda|pi|mu|p) ?\| ?[^~|]{1,20}~ (?:beta|gamma|normal|n) ?\(",
)
PRIOR_ONLY_FIT = re.compile(r"prior_PD ?= ?T|sample_prior ?= ?.only|prior_predictive\(")
TAKES_IN_THE_DATA = re.compile(r"prior_PD ?= ?F|sample_prior ?= ?(?:.no|.yes|[TF])")
POSTERIOR_OR_PRIOR = words(r"posterior|credible|conjugate", PRIOR_WORD)
SAMPLER_BY_HAND = words(r"metropolis|gibbs|importance sampl|rejection sampl")
SAMPLER_NAMED = words(r"mcmc|markov chain|hamiltonian|nuts\b|posterior (?:draws|samples)")
LOADS_A_FIT = calls(r"readRDS|read_rds|load|from_netcdf|source")
CLOSED_FORM = words(r"conjuga|closed.form|analytic|grid approx")
CONJUGATE_SUMMARY = calls(r"[qp](?:beta|gamma)|(?<=\.)(?:beta|gamma)(?:\.(?:ppf|interval))?")
DENSITY = calls(r"[dqp](?:beta|gamma|norm)|(?:beta|gamma|norm)(?:\.(?:ppf|pdf|interval))?")


def judge(report: Report) -> Finding:
    draws = seeds.draws(report)
    sampled = [draw for draw in draws if draw.source.fits]
    if not having(report.code, TAKES_IN_THE_DATA):
        sampled = [draw for draw in sampled if not PRIOR_ONLY_FIT.search(draw.statement.text)]
    exact = _exact_fits(report)
    by_hand = having(report.prose, SAMPLER_BY_HAND, unless=NOT_DONE)
    if not sampled and (by_hand or not exact) and is_bayesian(report):
        sampled = draws if by_hand else _posterior_draws(report, draws)
    seeded = [(draw.statement, draw.seed) for draw in sampled if draw.seed]
    loose = [draw for draw in sampled if not draw.seed]

    if loose:
        return (unsure if seeded or exact else missing)(
            FIT,
            [draw.statement for draw in loose],
            "This simulates a posterior, but no seed reaches it, so its numbers change on every "
            f"run. {loose[0].source.remedy}",
        )
    if seeded or exact:
        return found(FIT, seeded[0] if seeded else exact[:2])
    if hints := _fitted_elsewhere(report):
        return unsure(
            FIT,
            hints,
            "A posterior seems to be fitted, but no code that runs here was seen to do it. "
            "Put the fit in a chunk that runs, with its seed, so that a reader can repeat it.",
        )
    return missing(
        FIT,
        [],
        "Combine the prior and the data into a posterior, by formula or by seeded simulation. "
        "Every later box builds on it.",
    )


@lru_cache(maxsize=1)
def is_bayesian(report: Report) -> bool:
    spoken = having(report.prose, POSTERIOR_OR_PRIOR, unless=NOT_DONE)
    named = any("posterior" in s.text or "prior" in s.text for s in report.code)
    return bool(spoken or named or samplers(report) or fit_calls(report))


def samplers(report: Report) -> list[Statement]:
    return [draw.statement for draw in seeds.draws(report) if draw.source.fits]


def fit_calls(report: Report) -> list[Statement]:
    """Calls that give a posterior without drawing random numbers."""
    return having(report.code, EXACT_FIT) + using_this_package(report, OUR_FIT)


def using_this_package(report: Report, pattern: Pattern) -> list[Statement]:
    imported = any("bayesbook" in statement.text for statement in report.code)
    return having(report.code, pattern) if imported else []


def _exact_fits(report: Report) -> list[Passage]:
    fits: list[Passage] = [*fit_calls(report), *having(report.code, SELF_SEEDED_FIT)]
    if is_bayesian(report):
        fits += having(report.code, UPDATE_BY_HAND)
    fits += having(report.prose, POSTERIOR_WRITTEN, unless=NOT_DONE)
    family = DENSITY if having(report.prose, CLOSED_FORM) else CONJUGATE_SUMMARY
    return fits + _said_to_be_the_posterior(report, family)


def _said_to_be_the_posterior(report: Report, pattern: Pattern) -> list[Statement]:
    said = having(report.prose, words("posterior"), unless=NOT_DONE)
    return near(having(report.code, pattern, unless=re.compile("prior")), said, 1, 1)


def _posterior_draws(report: Report, draws: list[seeds.Draw]) -> list[seeds.Draw]:
    said = set(_said_to_be_the_posterior(report, calls("rbeta|rgamma|rvs")))
    return [draw for draw in draws if "post" in draw.statement.text or draw.statement in said]


def _fitted_elsewhere(report: Report) -> list[Passage]:
    """Two signs of a fit that is cached, only shown, or made by a library unknown here."""
    told = having(report.prose, SAMPLER_NAMED, unless=NOT_DONE)
    loads = having(report.code, LOADS_A_FIT)
    shown = having(report.unrun_code, seeds.R_SAMPLER) + having(
        report.unrun_code, seeds.PYTHON_SAMPLER
    )
    used = having(report.code, words(r"posterior|mcmc|az\.|pp_check"))
    return [*shown, *told, *used] if sum(map(bool, (loads, shown, told, used))) > 1 else []
