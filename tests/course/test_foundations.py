"""Weeks 1 to 5, held against figures that were worked out separately."""

import pytest

from bayesbook import Beta, course
from bayesbook.marking.problem import Problem

FIRST_TABLE = {"shares": (0.2, 0.4, 0.6), "prior": (0.25, 0.5, 0.25), "weights": (1, 2, 1)}
ACCURATE = {"sensitivity": 0.95, "specificity": 0.95}
RARE = ACCURATE | {"prevalence": 0.01}
SURVEY = {"prior": Beta(2, 2), "successes": 8, "trials": 24}


@pytest.mark.parametrize(
    ("name", "given", "answers"),
    [
        ("hunches", FIRST_TABLE, {"table": [0.25, 0.5, 0.25], "mean": 0.4}),
        ("glimpse", FIRST_TABLE, {"posterior": [0.125, 0.5, 0.375]}),
        ("wager", {"chance": 0.2}, {"odds": 0.25}),
        ("screening", RARE, {"counts": [95, 5, 495, 9405], "flagged": 0.059, "posterior": 0.161}),
        ("tossup", ACCURATE, {"prevalence": 0.05}),
        ("explains", SURVEY, {"peak": 1 / 3}),
        ("nodensity", SURVEY, {"area": 1 / 25}),
        (
            "surprise",
            SURVEY | {"first": Beta(2, 2), "second": Beta(1, 1)},
            {"evidence": [0.0523, 0.04]},
        ),
        ("tally", {"prior": Beta(2, 3), "successes": 9, "trials": 11}, {"posterior": Beta(11, 5)}),
        ("tally", SURVEY, {"weight": 24 / 28}),
        ("portrait", {"belief": Beta(10, 18)}, {"mean": 0.357, "mode": 0.346, "sd": 0.0890}),
        ("elicit", {"centre": 0.3, "worth": 20}, {"prior": Beta(6, 14)}),
        ("exceeds", SURVEY | {"threshold": 0.5}, {"chance": 0.0610}),
        (
            "panel",
            SURVEY | {"priors": (Beta(1, 1), Beta(2, 2), Beta(20, 20))},
            {"means": [0.346, 0.357, 0.4375]},
        ),
        (
            "lopsided",
            {"posterior": Beta(10, 18), "level": 0.95},
            {"median": 0.354, "interval": (0.194, 0.540)},
        ),
        ("audit", {}, {"interval": (2.166, 4.860)}),
    ],
)
def test_known_figures_are_right(name, given, answers):
    exercise = course.exercise(name)
    problem = Problem(exercise, {**exercise.given, **given}, exercise.settings[0])
    typed = {f"{name}_{key}": value for key, value in answers.items()}
    verdicts = problem.check(typed).parts
    assert {part: verdicts[part].status for part in typed} == dict.fromkeys(typed, "correct")


@pytest.mark.parametrize("typed", [(2.1, 5.1), "2.1 to 5.1"])
def test_the_lecture_notes_clinic_interval_is_recognised(typed):
    verdict = course.check("audit", {"audit_interval": typed}).parts["audit_interval"]
    assert verdict.mistake == "lecture_rounding"
    assert "93.0%" in verdict.message


@pytest.mark.parametrize("seed", range(12))
def test_the_sample_that_ends_an_argument_is_the_smallest(seed):
    truth = course.variant("swamp", seed).truth

    def gap(trials):
        doubter, believer = (
            Beta(prior.alpha + trials, prior.beta)
            for prior in (truth["doubter"], truth["believer"])
        )
        return round(believer.mean() - doubter.mean(), 12)

    assert gap(truth["needed"]) <= truth["tolerance"] < gap(truth["needed"] - 1)


def test_a_wrong_table_is_carried_through():
    answers = {
        "screening_counts": [276, 24, 1455, 8245],
        "screening_flagged": 0.173,
        "screening_posterior": 276 / 1731,
    }
    counts, *later = course.check("screening", answers).parts.values()
    assert counts.mistake == "sensitivity_and_specificity_swapped"
    assert [verdict.status for verdict in later] == ["follows", "follows", "blank"]


@pytest.mark.parametrize(
    ("name", "answer", "close"),
    [
        ("retest_twice", 0.24 * 0.9 / (0.24 * 0.9 + 0.76 * 0.12), True),
        ("ruledout_posterior", [0.022 / 0.047, 0.025 / 0.047, 0], True),
        ("audit_interval", (2.16, 4.86), True),
        ("retest_twice", 0.65, False),
        ("ruledout_posterior", [0.468, 0.432, 0.1], False),
        ("swamp_needed", 254, False),
    ],
)
def test_a_near_miss_is_asked_about_rounding(name, answer, close):
    verdict = course.check(name.partition("_")[0], {name: answer}).parts[name]
    assert verdict.status == "incorrect"
    assert ("rounded along the way" in verdict.message) is close


@pytest.mark.parametrize(
    ("name", "answer", "mistake"),
    [
        ("hunches_mean", 5.85, "not_normalised"),
        ("onward_third", 0.5, "raw_rate"),
        ("screening_counts", [255, 45, 800, 9200], "groups_miss_the_total"),
        ("screening_flagged", 1031, "count_for_share"),
        ("retest_twice", 0.81, "conditional_reversed"),
        ("tossup_ratio", 3.2, "sensitivity_and_specificity_swapped"),
        ("powers_pair", [9, 4], "prior_left_out"),
        ("tally_weight", 20 / 33, "estimate_for_weight"),
        ("audit_interval", (15.8, 29.3), "location_for_rate"),
    ],
)
def test_natural_slips_are_named(name, answer, mistake):
    assert course.check(name.partition("_")[0], {name: answer}).parts[name].mistake == mistake
