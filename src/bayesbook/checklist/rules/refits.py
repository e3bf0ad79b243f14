"""Finds code that fits a model again, and whether the prior is really another."""

import re
from collections import defaultdict
from functools import partial

from bayesbook.checklist.report import CodeStatement, Report
from bayesbook.checklist.rules.fit import (
    PRIOR_ONLY_FIT,
    UPDATE_BY_HAND,
    fit_calls,
    samplers,
    using_this_package,
)
from bayesbook.checklist.rules.flow import NAME, calls_to
from bayesbook.checklist.rules.search import calls, having, near, without, words

LOOP = words(r"for\b|[ls]apply\(|map\w{0,4}\(")
VARIES_THE_PRIOR = re.compile(
    r"^for\b.{0,90}prior|\b(?:[ls]apply|map\w{0,4})\( ?\w{0,20}prior"
    r"|(?:powerscale\w{0,20}|psens\w{0,20}|plot_sensitivity|prior_sensitivity)\("
    r"|\bupdate\([^~]{0,200}\bprior(?!_PD)\w{0,10} ?="
)
OUR_COMPARISON = re.compile(r"(?<!plots\.)\bsensitivity\(")
LITERAL = re.compile(
    r"(?i:\b(beta|gamma|normal|cauchy|student_t|exponential|uniform|laplace|pair))"
    r"\(((?:\w{1,12} ?= ?)?-?[\d.][^()]{0,80})\)"
)
CONJUGATE_PRIOR = re.compile(r"(beta_binomial|gamma_poisson|normal_normal)\(([^,(]++,[^,(]++),")
TARGET = re.compile(r"^[\w.]++ ?(?:<-|=)\s*+")
FORMULA = re.compile(r"\b[\w.]{1,40} ?~[^,]{1,300}")
LONGEST_VALUE = 400


def compare_priors(
    report: Report,
) -> tuple[list[CodeStatement], list[CodeStatement], list[CodeStatement]]:
    """Refits under a different prior; under one already used; and under one that is not seen."""
    in_order = _fits(report)
    fits, ours = set(in_order), set(using_this_package(report, OUR_COMPARISON))
    varied = set(having(report.code, VARIES_THE_PRIOR))
    used: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    different, same, one_fit = [], [], len(fits - varied) == 1
    for statement, code in _written_out(report, fits | ours | varied):
        priors = tuple(
            _canonical(*p) for p in LITERAL.findall(code) + CONJUGATE_PRIOR.findall(code)
        )
        formula = FORMULA.search(code)
        model = formula[0].replace(" ", "") if formula else LITERAL.sub("", code).partition("(")[0]
        if statement in ours:
            repeats = len(priors) > len(set(priors)) == 1
        elif statement in varied and "update(" in code:
            first = next((each for fitted in used.values() for each in fitted), ())
            repeats = bool(priors) and one_fit and set(priors) <= set(first)
        else:
            repeats = bool(priors) and priors in used[model]
        if repeats:
            same.append(statement)
        elif statement not in fits or (used[model] and priors not in used[model]):
            different.append(statement)
        if statement in fits:
            used[model].add(priors)
    # A fit in a loop is a first and a later one.
    later = in_order[1:] + near(in_order[:1], having(report.code, LOOP), 0, 0)
    return different, same, without(later, same)


def _fits(report: Report) -> list[CodeStatement]:
    # Plotting a model and summarizing it, with the same arguments, is one fit.
    exact = having(fit_calls(report), unless=calls(r"plot_\w{1,20}"))
    by_hand = having(report.code, UPDATE_BY_HAND)
    # An update by hand may take a line for each of two parameters, so a pair is one fit.
    parameters = having(by_hand, unless=re.compile(r"(?:beta|gamma)\(|^\w*posterior\b"))
    fits = samplers(report) + exact + without(by_hand, parameters[1::2])
    fits += having(report.code, calls(r"bmb\.Model"))
    return having(calls_to(report, fits), unless=PRIOR_ONLY_FIT)


def _written_out(report: Report, wanted: set[CodeStatement]) -> list[tuple[CodeStatement, str]]:
    """Each wanted statement's code, with the names of priors replaced by their values."""
    values: dict[str, str] = {}
    written = []
    for statement in report.code if wanted else ():
        code = TARGET.sub("", statement.source)  # brms takes its priors as strings.
        if "prior" in "".join(statement.targets) or "prior = c(" in code:
            code = re.sub(r"\bc\(", "pair(", code)  # In base R, a prior is a pair of numbers.
        code = NAME.sub(partial(_value_of, values), code[-20 * LONGEST_VALUE :])
        if statement in wanted:
            written.append((statement, code))
        is_prior = statement not in wanted and LITERAL.search(code)
        values |= {name: code[:LONGEST_VALUE] if is_prior else name for name in statement.targets}
    return written


def _value_of(values: dict[str, str], name: re.Match[str]) -> str:
    is_keyword = re.match(r" ?(?:=|<-)", name.string[name.end() : name.end() + 3])
    return name[0] if is_keyword else values.get(name[0], name[0])


def _canonical(family: str, arguments: str) -> str:
    plain = re.sub(r"\w++ ?=|\s|\.0++\b", "", arguments)
    return f"{family.lower()}({plain})"
