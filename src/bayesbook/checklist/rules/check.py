"""Box 4: a posterior predictive check, and what the author makes of it."""

import re

from bayesbook.checklist.boxes import CHECK
from bayesbook.checklist.findings import Finding, fact, written
from bayesbook.checklist.report import Passage, Report, Statement
from bayesbook.checklist.rules.fit import PRIOR_ONLY_FIT, TAKES_IN_THE_DATA
from bayesbook.checklist.rules.flow import names_in
from bayesbook.checklist.rules.search import (
    NOT_DONE,
    ONLY_THE_AIM,
    P,
    beside,
    calls,
    has_slot,
    having,
    in_slot,
    near,
    under,
    with_source,
    without,
    words,
)

CHECK_CALL = calls(
    r"pp_check|(?:\w{1,30}_)?ppc(?:_\w{1,30})?|plot_bpv|plot_loo_pit|check_predictions|postcheck",
    r"posterior_predictive_check|\w{0,9}predictive_check|pp\.check|plots\.(?:replicates|overlay|calibration)",
)
REPLICATES = re.compile(
    calls(
        r"posterior_predict|sample_posterior_predictive|(?:add_)?predicted_draws|sim|predict",
        r"\w{0,20}predictive|replicates?|(?<=\.)(?:binomial|poisson|normal)|rvs|\w{1,20}_rng",
        r"r(?:binom|pois|norm|nbinom|exp|gamma|lnorm|t)",
    ).pattern
    + r"|(?i:\b\w{1,12}[._]?(?:reps?|replicates?)\b"
    + r"|\by[._]?(?:pred|sim|new|tilde|star)|post\w{0,6}pred)"
)
NEW_DATA = calls(
    r"posterior_predict|r(?:n?binom|pois)|(?<=\.)(?:binomial|poisson)|\w{0,9}predictive"
)
COMPARES = re.compile(
    r"\b(?:abline|axvline|geom_vline)\(|\bmean\(.{1,80}?[<>]|[<>].{1,80}?\.mean\("
)
OF_THE_PRIOR = re.compile(r"group ?= ?[\"']prior|\bprior_pred\w{0,9}[.(]|\bprior ?= ?True")
# A fit is tuned to match the average, so simulated data will nearly always match it too.
ONLY_THE_AVERAGE = re.compile(
    r"""(?:predictive_check|pp_check|ppc_stat)\(.{0,200}["'](?:mean|sum|total)["'](?! ?, ?["'])"""
)

CHECK_NAMED = words(
    r"(?<!prior )(?<!prior-)predictive[ -](?:check|p.value)|ppcs?\b|pp.?check|bayesian p.value"
)
HEADING = words(
    CHECK_NAMED.pattern,
    r"posterior check|(?:model|fit) (?:check|validat|adequacy|critic)|goodness.of.fit",
    r"check\w{0,3} (?:of )?(?:the|our|my) (?:model|fit)",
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
ABOUT_THE_SAMPLER = words(
    r"trace|r.?hat|converge|chains?\b|mixing|effective sample|autocorr|elpd|loo(?:ic)?\b|waic"
)
OF_THE_PLOT = words(r"shape|peak|mode\b|spread|curves?\b|histogram|simulat|replica|reveal")
NO_READING = words(
    r"next\b|now\b|let's|below|we will|prior|slope|coefficient|interval|represent|denote|depict",
    r"lines? (?:is|are|shows?)|(?:plot|figure|graph|code)(?: \w{1,9})? (?:shows|compares) the",
)
METHOD = words(
    ONLY_THE_AIM.pattern,
    r"^(?:so |here |first |now )?(?:i|we) (?:simulat|r[au]n|did|dr[ae]w|plot|use|check|compar)",
    r"^(?:here|below|this) is (?:the|my|our|a) (?:\w{1,12} ){0,2}(?:check|plot|picture)",
)
ABOUT_THE_FIT = words(r"model|fit|plot|figure|check|distribution|curve|line|density|data")


def judge(report: Report) -> Finding:
    prose = _outside_prior_checks(having(report.prose, unless=NOT_DONE))
    prose = without(prose, having(prose, PRIOR_CHECK_NAMED, unless=POSTERIOR))
    verdicts = having(having(prose, VERDICT, unless=ONLY_THE_AIM), unless=ABOUT_THE_SAMPLER)
    checks = _checks(report, prose, verdicts)
    readings = _verdicts_on(checks, verdicts) + _remarks_after(checks, prose)
    readings += near(having(verdicts, OBSERVED), having(prose, CHECK_NAMED), 0, 0)
    if has_slot(report, CHECK):
        answer = in_slot(report, CHECK, report.prose)
        readings = having(answer, VERDICT, unless=ONLY_THE_AIM) + having(answer, unless=METHOD)
    telling = having(checks, unless=ONLY_THE_AVERAGE)
    advice = "Simulate data sets from the posterior, and set them beside the real data."
    if checks and not telling:
        advice = "A fit always matches the average. Check the spread or the extremes as well."
    elif having(report.prose, PRIOR_CHECK_NAMED) or with_source(report.code, PRIOR_ONLY_FIT):
        advice = f"A prior predictive check tests the prior, not the fit. {advice}"
    needs = (
        fact("A check that could fail is run", telling, advice, checks or readings),
        written(
            "What you make of it",
            readings,
            "Say where the simulated data match the real data, and where they don't.",
        ),
    )
    return Finding(CHECK, needs)


def _checks(report: Report, prose: list[Passage], verdicts: list[Passage]) -> list[Passage]:
    code = _outside_prior_checks(_after_the_data(report.code))
    called = having(code, CHECK_CALL)
    if has_slot(report, CHECK):
        code = in_slot(report, CHECK, code)
        called = having(called, unless=re.compile(r"^plots\.predictive_check\(\w++\)"))
        return [*(called or near(having(code, REPLICATES), having(code, COMPARES), 0, 0))]
    from_the_prior = near(code, having(report.prose, FROM_THE_PRIOR, unless=POSTERIOR), 1, 1)
    code = without(code, without(from_the_prior, near(code, having(prose, CHECK_NAMED), 1, 1)))
    # Under its own heading, a check may be drawn by any code at all, or be a saved picture.
    figures = [*(s for s in code if s.shows), *_outside_prior_checks(report.pictures)]
    headed = under(figures, CHECK_NAMED) + beside(figures, having(prose, CHECK_NAMED), 1, 1)
    comparisons = having(verdicts, OBSERVED)
    drawn = beside(headed, comparisons, 3, 3)
    return [*called, *([] if called else _checks_by_hand(code, prose, verdicts) + drawn)]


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
        + beside(under(replicates, HEADING), having(on_the_data, SIMULATED), 3, 3)
        + near(replicates, having(on_the_data, words("simulat|replica|predictive")), 2, 0)
        + near(near(contrasts, having(code, NEW_DATA), 0, 0), on_the_data, 1, 0)
    )


def _verdicts_on(checks: list[Passage], verdicts: list[Passage]) -> list[Passage]:
    """The more a verdict says about its subject, the further it may stand from the check."""
    comparisons = having(verdicts, SIMULATED, OBSERVED)
    return (
        near(comparisons, checks, 1, 4)
        + under(verdicts, CHECK_NAMED)
        + having(verdicts, CHECK_NAMED)
        + beside(having(verdicts, OBSERVED), checks, 1, 3)
        + beside(having(verdicts, ABOUT_THE_FIT), checks, 0, 2)
        + beside(verdicts, checks, 0, 1)
    )


def _remarks_after(checks: list[Passage], prose: list[Passage]) -> list[Passage]:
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
        target = statement.targets
        uses_one = prior_only & names_in(statement.value)
        inherits = uses_one and not TAKES_IN_THE_DATA.search(statement.text)
        if inherits or PRIOR_ONLY_FIT.search(statement.source):
            # PyMC gathers prior and posterior draws in one object, so its name proves nothing.
            prior_only.update(target if statement.language != "python" else ())
        elif not OF_THE_PRIOR.search(statement.source):
            prior_only.difference_update(target)
            kept.append(statement)
    return kept
