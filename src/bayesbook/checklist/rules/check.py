"""Box 4: a posterior predictive check, and what the author makes of it."""

import re

from bayesbook.checklist.boxes import CHECK
from bayesbook.checklist.findings import Finding, fact, written
from bayesbook.checklist.report import CodeStatement, P, Passage, Report
from bayesbook.checklist.rules.fit import PRIOR_ONLY_FIT, TAKES_IN_THE_DATA, samplers
from bayesbook.checklist.rules.flow import names_in
from bayesbook.checklist.rules.search import (
    beside,
    calls,
    following,
    having,
    near,
    under,
    without,
    words,
)
from bayesbook.checklist.rules.vocabulary import NOT_DONE, ONLY_THE_AIM

CHECK_CALL = calls(
    r"pp[._]check|(?:\w{1,30}_)?ppc(?:_\w{1,30})?|plot_bpv|plot_loo_pit|check_predictions",
    r"postcheck|(?<!plots\.)\w{0,10}predictive_check|plots\.(?:replicates|overlay|calibration)",
)
REPLICATES = re.compile(
    r"(?:_predict|predictive|predicted_draws|\bsim|replicates?|\.(?:binomial|poisson|normal|rvs)|_rng)\("
    r"|\br(?:n?binom|pois|l?norm|exp|gamma|t)\("
    r"|(?i:\b\w{1,12}[._]?reps?\b|\by[._]?(?:pred|sim|new|tilde|star)|post\w{0,6}pred)"
)
NEW_CASES = re.compile(
    r"newdata|test|(?i:y[._]?(?:pred|new))\w{0,9} ?(?:<-|=) ?(?!.*(?:extract|draws))"
)
COMPARES = re.compile(r"(?:abline|vline)\(|\bmean\(.{1,80}?[<>]|[<>].{1,80}?\.mean\(")
OF_THE_PRIOR = re.compile(r"group ?= ?[\"']prior|\bprior_pred\w{0,9}[.(]|\bprior ?= ?True")
# A fit is tuned to match the average, so simulated data will nearly always match it too.
ONLY_THE_AVERAGE = re.compile(r"""(?:_check|ppc_stat)\(.{0,200}["'](?:mean|total)["'](?!, ?["'])""")
ONE_SUMMARY, SEPARATE_ROWS = calls(r"\w{6,8}Data"), calls(r"\w{6,8}Data\.of|regression|\w*pool\w*")

CHECK_NAMED = words(
    r"(?<!prior[ -])predictive[ -](?:check|p.value)|ppcs?\b|pp.?check|bayesian p.value",
    r"posterior check",
)
PRIOR_CHECK_NAMED = words(r"prior[ -]predictive|from (?:the|our|my) priors?\b")
POSTERIOR = words("posterior")
SIMULATED = words(r"simulat|replica|predict(?:ive|ed)|y.?rep|generated|fake")
OBSERVED = words(
    r"observ|actual|real(?:ly)?\b|original|(?:our|my|the|raw|true) (?:data|sample)|empirical|dark",
    r"(?:we|i) (?:saw|got|counted|recorded)|ours\b|mine\b|true (?:val|dist|mean)",
)
HOW_IT_FITS = words(
    r"(?:model|simulat|replica).{0,60}?\b(?:captur|reproduc|mimic|(?:under|over).?predict)",
    r"(?:good|poor|bad|decent|reasonable|adequate|close) fit\b|fits? (?:the|our|my) data",
)
VERDICT = words(
    r"match|resembl|same\b|similar|close|consistent|agree|align|captur|reproduc|track|follow(?!ing)",
    r"mimic|overlap|cover|within|inside|outside|middle|cent(?:er|re)|typical|unusual|extreme|bulk",
    r"(?:under|over).?(?:estimat|predict|dispers)|miss(?:es|ed)?\b|fail|discrepan|mis(?:match|fit)",
    r"differ(?!ent (?:param|draw|value|set|sample))|deviat|too \w|tails?\b|surpris|like\b|off\b",
    r"(?:wid|narrow|larg|small|high|low|heavi)er\b|(?:sit|lie|fall|fit)s\b|lines? up|plausible",
    r"great|perfect|ok(?:ay)?\b|nice|problem|ordinary|worse|accurate|alarm|worr|concern|good",
    r"well\b|poor|reasonabl|adequate|fine\b|decent|bad|better|satisf|in line|no (?:sign|evid)",
    r"stands? out|shape|peak|as (?:much|many|large|small|high|low)",
)
ABOUT_THE_SAMPLER = words(r"trace|r.?hat|converge|chains?\b|effective sample|elpd|waic|pareto")
NO_READING = words(
    ONLY_THE_AIM.pattern,
    ABOUT_THE_SAMPLER.pattern,
    r"next\b|now\b|below|will\b|prior|represent|denote|(?:shows?|compares?|plots) the|^.{0,30}$|:$",
)


def judge(report: Report) -> Finding:
    code = _outside_prior_checks(_after_the_data(report.code))
    if report.has_slot(CHECK):
        code = report.in_slot(CHECK, code)
        by_hand = near(having(code, REPLICATES), having(code, COMPARES), 0, 0)
        checks: list[Passage] = [*(having(code, CHECK_CALL) or by_hand)]
        answer = report.in_slot(CHECK, report.prose)
        readings = having(answer, VERDICT) + having(answer, unless=ONLY_THE_AIM)
    else:
        checks, readings = _in_any_report(report, code)
    telling = having(checks, unless=ONLY_THE_AVERAGE)
    if having(report.code, ONE_SUMMARY) and not having(report.code, SEPARATE_ROWS):
        telling = having(telling, unless=calls("predictive_check"))
    advice = "Simulate data sets from the posterior, and set them beside the real data."
    if checks and not telling:
        advice = "A fit always matches the average. Check the spread or the streaks of the rows."
    elif having(report.prose, PRIOR_CHECK_NAMED):
        advice = f"A prior predictive check tests the prior, not the fit. {advice}"
    claimed = having(readings, OBSERVED)
    run = fact("A check that could fail is run", telling, advice, checks or claimed)
    ask = "Say where the simulated data match the real data, and where they don't."
    return Finding(CHECK, (run, written("What you make of it", readings, ask)))


def _in_any_report(
    report: Report, code: list[CodeStatement]
) -> tuple[list[Passage], list[Passage]]:
    of_the_prior = having(report.prose, PRIOR_CHECK_NAMED, unless=POSTERIOR)
    prose = without(_outside_prior_checks(having(report.prose, unless=NOT_DONE)), of_the_prior)
    named = having(prose, CHECK_NAMED)
    verdicts = having(having(prose, VERDICT, unless=ONLY_THE_AIM), unless=ABOUT_THE_SAMPLER)
    on_the_data = having(verdicts, OBSERVED)
    comparisons = having(on_the_data, SIMULATED)

    # Simulating is only predicting, until the text calls it a check or compares it with the data.
    others = without(code, without(near(code, of_the_prior, 1, 1), near(code, named, 1, 1)))
    fitted = min((fit.block for fit in samplers(report) if not fit.function), default=0)
    others = [statement for statement in others if statement.block >= fitted]
    replicates, marks = having(others, REPLICATES), having(others, COMPARES)
    by_hand = under(replicates, CHECK_NAMED) + beside(replicates + marks, named, 2, 2)
    by_hand += near(having(replicates, unless=NEW_CASES), comparisons, 3, 1)
    by_hand += near(near(marks, replicates, 0, 0), on_the_data, 1, 0)
    # Where it is named, a check may be drawn by any code at all, or be a saved picture.
    figures = [*(s for s in others if s.shows), *_outside_prior_checks(report.pictures)]
    figures = under(figures, CHECK_NAMED) + beside(figures, named, 1, 1)
    checks = [*having(code, CHECK_CALL), *by_hand, *beside(figures, on_the_data, 3, 3)]

    readings = near(comparisons, checks, 1, 4) + under(verdicts, CHECK_NAMED)
    readings += beside(verdicts, checks, 0, 2) + beside(on_the_data, checks, 1, 3)
    # Plots often get headings of their own, and their reading comes after the last.
    plainly = comparisons + having(prose, HOW_IT_FITS, unless=NO_READING)
    readings += near(plainly, following(prose, checks, 2), 0, 0)
    # A reading can take any words, so what follows a check under its heading counts as one.
    readings += having(under(beside(prose, checks, 0, 1), CHECK_NAMED), unless=NO_READING)
    return checks, readings + having(verdicts, CHECK_NAMED) + near(on_the_data, named, 0, 0)


def _outside_prior_checks(passages: list[P]) -> list[P]:
    of_the_prior = without(under(passages, PRIOR_CHECK_NAMED), under(passages, POSTERIOR))
    return without(passages, of_the_prior)


def _after_the_data(code: list[CodeStatement]) -> list[CodeStatement]:
    """The code, less whatever makes or uses a fit that has seen only the prior."""
    prior_only: set[str] = set()
    kept = []
    for statement in code:
        uses_one = prior_only and prior_only & names_in(statement.value)
        inherits = uses_one and not TAKES_IN_THE_DATA.search(statement.text)
        if inherits or PRIOR_ONLY_FIT.search(statement.source):
            # PyMC gathers prior and posterior draws in one object, so its name proves nothing.
            prior_only.update(statement.targets if statement.language != "python" else ())
        elif not OF_THE_PRIOR.search(statement.source):
            prior_only.difference_update(statement.targets)
            kept.append(statement)
    return kept
