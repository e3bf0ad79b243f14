"""Box 4: a posterior predictive check, and what the author makes of it."""

import re

from bayesbook.checklist.boxes import CHECK
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules.fit import PRIOR_ONLY_FIT, TAKES_IN_THE_DATA
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    P,
    beside,
    calls,
    gap,
    having,
    near,
    under,
    with_source,
    without,
    words,
)

CHECK_CALL = calls(
    r"pp_check|(?:\w{1,30}_)?ppc(?:_\w{1,30})?|plot_bpv|plot_loo_pit|check_predictions|postcheck",
    r"posterior_predictive_check|\w{0,9}predictive_check|pp\.check|plots\.replicates",
)
REPLICATES = re.compile(
    calls(
        r"posterior_predict|sample_posterior_predictive|(?:add_)?predicted_draws|sim|predict",
        r"\w{0,20}predictive|replicates?|(?<=\.)(?:binomial|poisson|normal)|rvs|\w{1,20}_rng",
        r"r(?:binom|pois|norm|nbinom|exp|gamma|lnorm|t)",
    ).pattern
    + r"|\b\w{1,12}[._]?(?:rep|reps|replicates?)\b"
)
NEW_DATA = calls(
    r"posterior_predict|r(?:n?binom|pois)|(?<=\.)(?:binomial|poisson)|\w{0,9}predictive"
)
COMPARES = re.compile(
    r"\b(?:abline|axvline|geom_vline)\(|\bmean\(.{1,80}?[<>]|[<>].{1,80}?\.mean\("
)
OF_THE_PRIOR = re.compile(r"group ?= ?[\"']prior|\bprior_pred\w{0,9}[.(]")
NAME = re.compile(r"[\w.]++")

CHECK_NAMED = words(
    r"(?<!prior )(?<!prior-)predictive[ -](?:check|p.value)|ppcs?\b|pp.?check|bayesian p.value"
)
PRIOR_CHECK_NAMED = words(r"prior[ -]predictive")
FROM_THE_PRIOR = words(PRIOR_CHECK_NAMED.pattern, r"from (?:the|our|my) priors?\b")
POSTERIOR = words("posterior")
SIMULATED = words(r"simulat|replica|predict(?:ive|ions?|ed)\b|y.?rep|generated|fake|light.blue")
OBSERVED = words(
    r"observ|actual|real(?:ly)?\b|original|(?:our|my|the|raw|true) (?:data|sample)|empirical|dark",
    r"(?:we|i) (?:saw|got|counted|recorded)|ours\b|mine\b",
)
VERDICT = words(
    r"match|resembl|same\b|similar|close|consistent|agree|align|captur|reproduc",
    r"track|follow|mimic|overlap",
    r"cover|within|inside|outside|middle|cent(?:er|re)|typical|unusual|extreme|tails?\b|bulk",
    r"(?:under|over).?(?:estimat|predict|dispers)|miss(?:es|ed)?\b|fail|discrepan|mismatch|misfit",
    r"differ(?!ent (?:param|draw|value|set|sample))",
    r"deviat|too (?:\w{3,9})|(?:wid|narrow|larg|small|high|low)er\b|surpris|like\b",
    r"sits?\b|lies?\b|falls?\b|lines? up|as (?:much|many|large|small|high|low)|plausible|heavier",
    r"great|perfect|okay|ok\b|nice|problem|picks? up|ordinary|lack of fit|off\b|worse|accurate",
    r"alarm|worr|concern|comfortable",
    r"good|well\b|poor|reasonabl|adequate|fine\b|decent|bad|better|satisf|in line|no (?:sign|evid)",
)
ONLY_THE_AIM = words(
    rf"(?:to|will|can|let's|now) (?:check|see|assess|evaluate|test|examine|compare){gap(12)}"
    r"(?:whether|if|how)\b",
    r"how (?:well|close|similar)",
    r"we can (?:also )?(?:plot|use|compare|visuali)|will (?:create|plot|show)|function\b",
    r"should (?:look|be|resemble|match)|if (?:the|our|a) model|the idea",
    rf"(?:is|are) an?{gap(2)}(?:way|method|tool|technique)|(?:degree|extent) to which",
    r"(?:checks?|ppcs?) (?:is|are) used to",
)
ABOUT_THE_SAMPLER = words(
    r"trace|r.?hat|converge|chains?\b|mixing|effective sample|autocorr|elpd|loo(?:ic)?\b|waic"
)
OF_THE_PLOT = words(r"shape|peak|mode\b|spread|curves?\b|histogram|simulat|replica|reveal")
NO_READING = words(
    r"next\b|now\b|let's|below|we will|prior|slope|coefficient|interval|represent|denote|depict",
    r"lines? (?:is|are|shows?)|(?:plot|figure|graph|code)(?: \w{1,9})? (?:shows|compares) the",
)
ABOUT_THE_FIT = words(r"model|fit|plot|figure|check|distribution|curve|line|density|data")


def judge(report: Report) -> Finding:
    prose = _outside_prior_checks(having(report.prose, unless=NOT_DONE))
    prose = without(prose, having(prose, PRIOR_CHECK_NAMED, unless=POSTERIOR))
    verdicts = having(having(prose, VERDICT, unless=ONLY_THE_AIM), unless=ABOUT_THE_SAMPLER)
    code = _outside_prior_checks(_after_the_data(report.code))
    from_the_prior = near(code, having(report.prose, FROM_THE_PRIOR, unless=POSTERIOR), 1, 1)
    unclaimed = without(code, without(from_the_prior, near(code, having(prose, CHECK_NAMED), 1, 1)))
    checks = having(code, CHECK_CALL) + _checks_by_hand(unclaimed, prose, verdicts)
    readings = _verdicts_on(checks, verdicts) + _remarks_after(checks, prose)
    readings += near(having(verdicts, OBSERVED), having(prose, CHECK_NAMED), 0, 0)
    if checks and readings:
        return found(CHECK, [checks[0], *readings[:2]])
    if checks:
        return unsure(
            CHECK,
            checks,
            "A check is run, but no reading of it was found. Say where the simulated data match "
            "the real data and where they don't: the picture alone makes no claim.",
        )
    if readings:
        return unsure(
            CHECK,
            readings,
            "The text reads a check, but no code that runs here was seen to make one. "
            "Include it, so that a reader can see what you saw.",
        )
    prior_checks = having(report.prose, PRIOR_CHECK_NAMED) + with_source(
        report.code, PRIOR_ONLY_FIT
    )
    return missing(
        CHECK,
        prior_checks[:1],
        "A prior predictive check tests the prior, not the fit. "
        * bool(prior_checks)
        + "Simulate data sets from the posterior, set them beside the real data and say what you "
        "see. A model can give a tidy interval and still describe the data badly.",
    )


def _checks_by_hand(
    code: list[Statement], prose: list[Passage], verdicts: list[Passage]
) -> list[Statement]:
    """Simulating is only predicting, until the text calls it a check or compares with the data."""
    replicates, contrasts = having(code, REPLICATES), having(code, COMPARES)
    named, on_the_data = having(prose, CHECK_NAMED), having(verdicts, OBSERVED)
    return (
        near(replicates, named, 2, 2)
        + near(contrasts, named, 1, 1)
        + under(replicates, CHECK_NAMED)
        + near(replicates, having(on_the_data, words("simulat|replica|predictive")), 2, 0)
        + near(near(contrasts, having(code, NEW_DATA), 0, 0), on_the_data, 1, 0)
    )


def _verdicts_on(checks: list[Statement], verdicts: list[Passage]) -> list[Passage]:
    """The more a verdict says about its subject, the further it may stand from the check."""
    comparisons = having(verdicts, SIMULATED, OBSERVED)
    return (
        near(comparisons, checks, 1, 4)
        + under(comparisons, CHECK_NAMED)
        + having(verdicts, CHECK_NAMED)
        + beside(having(verdicts, OBSERVED), checks, 1, 3)
        + beside(having(verdicts, ABOUT_THE_FIT), checks, 0, 2)
        + beside(verdicts, checks, 0, 1)
    )


def _remarks_after(checks: list[Statement], prose: list[Passage]) -> list[Passage]:
    """A reading can take any words, so what follows a check counts unless it is something else."""
    following = near(prose, checks, 0, 2)
    remarks = under(following, CHECK_NAMED) + having(beside(following, checks, 0, 2), OF_THE_PLOT)
    for other_business in (ONLY_THE_AIM, ABOUT_THE_SAMPLER, NO_READING):
        remarks = having(remarks, unless=other_business)
    return [remark for remark in remarks if remark.text.count(" ") >= 3]


def _outside_prior_checks(passages: list[P]) -> list[P]:
    of_the_prior = without(under(passages, PRIOR_CHECK_NAMED), under(passages, POSTERIOR))
    return without(passages, of_the_prior)


def _after_the_data(code: list[Statement]) -> list[Statement]:
    """The code, less whatever makes or uses a fit that has seen only the prior."""
    prior_only: set[str] = set()
    kept = []
    for statement in code:
        names = NAME.findall(statement.text)
        target = names[:1] if re.match(r"[\w.]++ ?(?:<-|=)", statement.text) else []
        uses_one = prior_only.intersection(names[len(target) :])
        inherits = uses_one and not TAKES_IN_THE_DATA.search(statement.text)
        if inherits or PRIOR_ONLY_FIT.search(statement.source):
            # PyMC gathers prior and posterior draws in one object, so its name proves nothing.
            prior_only.update(target if statement.language != "python" else ())
        elif not OF_THE_PRIOR.search(statement.source):
            prior_only.difference_update(target)
            kept.append(statement)
    return kept
