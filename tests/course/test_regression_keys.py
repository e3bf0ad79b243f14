"""Weeks 9 to 11 against R and rstanarm, whose figures tests/data/regression/keys.R stored."""

import json
from pathlib import Path

import numpy as np
import pytest

from bayesbook import course, load
from bayesbook.course.exercises.week11_checking_models import revise
from bayesbook.course.rstanarm_output import Estimate, printed_fit, printed_intervals
from bayesbook.locations import MASTERS
from bayesbook.models import predictive_check, regression

IN_R = json.loads((Path(__file__).parents[1] / "data" / "regression" / "keys.json").read_text())


@pytest.mark.parametrize("case", IN_R["problems"], ids=lambda c: f"{c['exercise']}-{c['seed']}")
def test_the_keys_agree_with_r(case):
    truth = course.problem(case["exercise"], case["seed"]).truth
    for key, in_r in case["keys"].items():
        ours = list(truth[key].values()) if key == "estimates" else truth[key]
        assert np.ravel(ours) == pytest.approx(in_r["values"], abs=in_r["within"]), key


@pytest.mark.parametrize("output", IN_R["outputs"], ids=lambda output: str(output["prob"]))
def test_output_is_laid_out_as_rstanarm_prints_it(output):
    estimates = dict(zip(output["names"], map(Estimate._make, output["estimates"]), strict=True))
    intervals = dict(zip(output["names"], output["ends"], strict=True))
    assert printed_fit("score ~ hours", 30, estimates).split("\n") == output["fit"]
    assert printed_intervals(output["prob"], intervals).split("\n") == output["intervals"]


def test_the_lesson_quotes_what_rstanarm_printed():
    lesson = (MASTERS / "week09_regression.md").read_text(encoding="utf-8")
    for printed in ("fit", "intervals"):
        assert "\n".join(IN_R["outputs"][0][printed]) in lesson


@pytest.mark.parametrize(
    ("name", "key", "options"),
    [
        ("priortest", "action", 3),
        ("printout", "meaning", 4),
        ("endpoints", "direction", 3),
        ("curves", "shape", 4),
        ("margin", "verdict", 3),
    ],
)
def test_the_right_option_changes_with_the_numbers(name, key, options):
    assert len({course.problem(name, seed).truth[key] for seed in range(16)}) == options


def test_careless_ways_with_gaps_are_named():
    birds = load("penguins.csv")
    adelie = birds[birds["species"] == "Adelie"]
    for table, mistake in (
        (adelie.dropna(), "unused_gaps_dropped"),
        (adelie.fillna({"body_mass_g": 0, "bill_length_mm": 0}), "gaps_filled_with_zero"),
        (birds.dropna(subset=["body_mass_g"]), "rows_not_chosen"),
    ):
        slope = regression(table, "body_mass_g", "bill_length_mm").slope().mean()
        verdicts = course.problem("penguins").check({"penguins_slope": slope}).parts
        assert verdicts["penguins_slope"].mistake == mistake


@pytest.mark.slow
@pytest.mark.parametrize("flaw", revise.FORMULAS)
def test_the_check_finds_the_planted_flaw_and_only_its_revision_passes(flaw):
    for seed in revise.SEEDS[flaw]:
        data = revise.revise_data(flaw, seed, revise.revise.given["rows"])
        first = predictive_check(regression(data, "y ~ x"), random_state=1)
        assert (first.passed, first.worst.name) == (False, flaw)
        for cured, formula in revise.FORMULAS.items():
            check = predictive_check(regression(data, formula), random_state=1)
            assert check.passed == (cured == flaw)
