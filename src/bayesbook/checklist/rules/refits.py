"""Finds code that fits a model again under another prior."""

import re
from collections import defaultdict

from bayesbook.checklist.report import Report, Statement
from bayesbook.checklist.rules import seeds
from bayesbook.checklist.rules.fit import (
    PRIOR_ONLY_FIT,
    UPDATE_BY_HAND,
    fit_calls,
    samplers,
    using_this_package,
)
from bayesbook.checklist.rules.search import calls, having, near, without, words

KIND_OF_PRIOR = (
    r"(?:flat|uniform|vague|diffuse|wide|narrow|tight|strong|weak|s[ck]eptic|optimis|pessimis"
    r"|(?:non|un)?-?informative|jeffreys|enthusias)"
)
LOOP = words(r"for\b|[ls]apply\(|map\w{0,4}\(")
VARIES_THE_PRIOR = re.compile(
    r"^for\b.{0,90}prior|\b(?:[ls]apply|map\w{0,4})\( ?\w{0,20}prior"
    r"|(?:powerscale\w{0,20}|psens\w{0,20}|plot_sensitivity|prior_sensitivity)\("
    r"|\bupdate\([^~]{0,200}\bprior(?!_PD)\w{0,10} ?="
)
NAMED_AS_ANOTHER = re.compile(
    rf"^[\w.]{{0,30}}?(?<![a-z])(?:alt|other|second|sens(?![a-hj-z])|{KIND_OF_PRIOR})"
)
OUR_COMPARISON = calls("sensitivity")
CONJUGATE_UPDATE = calls(r"\w{0,12}(?:beta_binomial|gamma_poisson|normal_normal)|analyse")
FORMULA = re.compile(r"\b[\w.]{1,40} ?~[^,]{1,300}")
PRIOR_ARGUMENT = re.compile(r"\bpriors?(?:_\w{1,9})? ?= ?(?:[\w.:]{1,30} ?\([^()]{0,80}|\w{1,30})")


def with_new_prior(report: Report) -> list[Statement]:
    fits = samplers(report) + exact_fits(report)
    named_priors = having(report.code, re.compile(r"^[\w.]{0,30}prior"))
    named = having(fits + named_priors, NAMED_AS_ANOTHER) if len(fits) > 1 else []
    varied = having(report.code, VARIES_THE_PRIOR) + using_this_package(report, OUR_COMPARISON)
    return varied + named + _same_data_other_prior(report)


def exact_fits(report: Report) -> list[Statement]:
    """Closed-form fits. A loop around one counts as a second."""
    # Plotting a model and summarising it, with the same arguments, is one fit.
    fits = list({fit.text.partition("(")[2]: fit for fit in fit_calls(report)}.values())
    by_hand = having(report.code, UPDATE_BY_HAND)
    loops = near(having(report.code, LOOP), fits + by_hand, 0, 0)
    # An update by hand may take a line for each of two parameters, so a pair is one fit.
    parameters = having(by_hand, unless=calls(r"[dqpr]?(?:beta|gamma)"))
    return fits + without(by_hand, parameters) + parameters[::2] + loops


def _same_data_other_prior(report: Report) -> list[Statement]:
    """Fits that repeat an earlier one's formula or data with a different prior."""
    priors: dict[str, set[str]] = defaultdict(set)
    refits = []
    for statement in having(report.code, unless=PRIOR_ONLY_FIT):
        if parts := _data_and_prior(statement):
            data, prior = (part.replace(" ", "") for part in parts)
            if priors[data] and prior not in priors[data]:
                refits.append(statement)
            priors[data].add(prior)
    return refits


def _data_and_prior(statement: Statement) -> tuple[str, str] | None:
    if exact := CONJUGATE_UPDATE.search(statement.text):
        arguments = statement.text[exact.end() :].split(",")
        # A prior is a name, or two numbers as in Beta(3, 4) and in bayesrules' functions.
        split = 1 if statement.language == "python" and "(" not in arguments[0] else 2
        data = ",".join(arguments[split:])
        return (data, ",".join(arguments[:split])) if data else None
    is_fit = seeds.R_SAMPLER.search(statement.text) or "bmb.Model(" in statement.text
    formula = FORMULA.search(statement.source) if is_fit else None
    return (formula[0], "".join(PRIOR_ARGUMENT.findall(statement.text))) if formula else None
