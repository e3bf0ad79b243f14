import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesbook
from bayesbook import Beta, Gamma, Normal, course
from bayesbook.course import topics
from bayesbook.marking.declare import Draws, Exercise, Move, Number
from bayesbook.marking.digits import Match, fit_digits
from bayesbook.marking.problem import Problem
from bayesbook.marking.samples import Sample
from bayesbook.render.cards import card_text
from tests.typing_in import verdict_on

BIKE_DRAWS = "Beta(10, 18).rvs(10000)"


@pytest.mark.parametrize(
    ("answer", "target", "fit"),
    [
        (0.438, 0.4375, Match.EXACT),
        (0.437, 0.4375, Match.EXACT),
        (0.43801, 0.4375, Match.NONE),
        (0.44, 0.4375, Match.ROUNDED),
        (0.4, 0.4375, Match.ROUGH),
        (0.12, 0.125, Match.ROUNDED),
        (0.13, 0.125, Match.ROUNDED),
        (-1230, -1234.5, Match.EXACT),
        (0.1005, 0.3 - 0.2, Match.EXACT),
        (0, 1e-17, Match.EXACT),
        (0.001, 0, Match.NONE),
    ],
)
def test_digits_rule(answer, target, fit):
    assert fit_digits(answer, target) is fit


@given(st.floats(1e-8, 1e8))
def test_correct_roundings_fit(target):
    assert fit_digits(float(f"{target:.3g}"), target) is Match.EXACT
    assert fit_digits(float(f"{target:.2g}"), target) >= Match.ROUNDED
    assert fit_digits(target * 1.006, target) < Match.EXACT


@pytest.mark.parametrize(
    ("part", "typed", "tag"),
    [
        ("bikers_posterior", "Beta(6, 8)", "flat_prior"),
        ("bikers_posterior", "Beta(2, 9)", "one_shape_not_updated"),
        ("bikers_posterior", "Beta(5, 12)", "counts_as_shapes"),
        ("bikers_posterior", "Beta(12, 16)", "data_counted_twice"),
        ("bikers_posterior", "Beta(9, 11)", "prior_counted_twice"),
        ("bikers_posterior", "Beta(15, 25)", "worked_example_continued"),
        ("bikers_posterior", "stats.binom(12, 0.4)", "wrong_family"),
        ("bikers_mean", "7 / 7 + 9", "missing_brackets"),
        ("bikers_mean", "0.42", "raw_rate"),
        ("bikers_mean", "43.75", "percent_for_proportion"),
        ("bikers_mean", "7 / 21", "trials_as_failures"),
        ("clinic_posterior", "Gamma(23, 11)", "count_added_to_both"),
        ("clinic_posterior", "Gamma(17, 6)", "shape_not_updated"),
        ("clinic_posterior", "Gamma(9, 2)", "restarted_from_first_prior"),
        ("clinic_posterior", "Beta(23, 6)", "wrong_family"),
        ("clinic_mean", "6 / 23", "rate_over_shape"),
        ("clinic_mean", "6", "new_count_alone"),
        ("clinic_mean", "Gamma(23, 6).median()", "median_for_mean"),
        ("simulate_draws", "Beta(10, 18).rvs(10,000)", "too_few_draws"),
        ("simulate_draws", "Beta(2, 2).rvs(1000)", "prior_sampled"),
        (
            "simulate_draws",
            "Beta(10, 18).predictive(10).rvs(5000) / 10",
            "predictive_for_posterior",
        ),
        ("simulate_interval", f"np.quantile({BIKE_DRAWS}, [0.1, 0.9])", "wrong_level"),
        ("simulate_interval", f"np.quantile({BIKE_DRAWS}, [0.025, 0.975])", "wrong_level"),
        (
            "simulate_interval",
            f"np.percentile({BIKE_DRAWS}, [.05, .95])",
            "percentile_given_fractions",
        ),
        ("simulate_interval", "(0.3555, 0.3585)", "standard_error_interval"),
        ("simulate_interval", "(0.23, 0.5)", "lecture_rounding"),
        ("ppc_replicates", "np.random.binomial(24, 10 / 28, 10000)", "plug_in_prediction"),
        ("ppc_replicates", BIKE_DRAWS, "parameter_for_data"),
    ],
)
def test_the_courses_mistakes_are_named(part, typed, tag):
    verdict = verdict_on(part, typed)
    assert (verdict.passed, verdict.mistake) == (False, tag)


def test_the_earlier_part_tells_coinciding_mistakes_apart():
    assert verdict_on("bikers_mean", "6/14", bikers_posterior="Beta(6, 8)").status == "follows"
    after_right = verdict_on("bikers_mean", "6/14", bikers_posterior="Beta(7, 9)").message
    assert "mode" in after_right
    assert "flat prior" not in after_right
    alone = verdict_on("bikers_mean", "6/14").message
    assert "mode" in alone
    assert "flat prior" in alone


def test_a_mistake_on_a_wrong_earlier_answer_is_still_named():
    assert verdict_on("bikers_mean", "6/19", bikers_posterior="(7, 14)").mistake == "mode_for_mean"


def test_an_unknown_wrong_answer_still_gets_advice():
    assert "lies between" in verdict_on("bikers_mean", "0.91").message
    assert "can't exceed 1" in verdict_on("bikers_mean", "2.2").message


@pytest.mark.parametrize(
    ("count", "allowed"), [(1000, {"correct", "imprecise"}), (10000, {"correct"})]
)
def test_right_simulations_are_never_wrong_whatever_the_seed(count, allowed):
    for seed in range(150):
        draws = np.random.default_rng(seed).beta(10, 18, count)
        interval = np.quantile(np.random.default_rng(-seed + 999).beta(10, 18, count), [0.05, 0.95])
        answers = {"simulate_draws": draws, "simulate_interval": interval}
        parts = bayesbook.check("simulate", answers).parts
        assert {parts[name].status for name in answers} <= allowed


@pytest.mark.parametrize(
    "source", [Gamma(17, 5), Beta(10, 18).predictive(24), Beta(2, 30).predictive(3)]
)
def test_right_draws_pass_from_any_distribution(source):
    samples = (Sample(source.rvs(1000, random_state=seed).astype(float)) for seed in range(300))
    assert all(Draws().fit(sample, source) is Match.EXACT for sample in samples)


@pytest.mark.parametrize(
    ("part", "flat"),
    [("simulate_draws", Beta(9, 17)), ("ppc_replicates", Beta(9, 17).predictive(24))],
)
def test_draws_under_a_flat_prior_are_not_ticked(part, flat):
    def statuses(count):
        samples = (flat.rvs(count, random_state=seed) for seed in range(100))
        return {
            bayesbook.check(part.partition("_")[0], {part: s}).parts[part].status for s in samples
        }

    assert statuses(1000) - {"incorrect"} == {"imprecise"}
    assert statuses(10000) == {"incorrect"}


@pytest.mark.parametrize(
    ("earlier", "part", "typed", "status"),
    [
        ({"rivals_logs": "[-11, -11]"}, "rivals_ratio", "1", "imprecise"),
        ({"rivals_logs": "[-10.60, -11.35]"}, "rivals_ratio", "np.exp(0.75)", "correct"),
        ({"retest_once": "0.2"}, "retest_twice", "0.18 / 0.276", "imprecise"),
        ({"retest_once": "0.5"}, "retest_twice", "0.45 / 0.51", "follows"),
        ({"screening_flagged": "0.0255"}, "screening_posterior", "1", "follows"),
        ({"rivals_logs": "[5, 5]"}, "rivals_ratio", "1", "incorrect"),
        ({"retest_once": "0"}, "retest_twice", "0", "incorrect"),
        ({"hunches_table": "[9, 7, 4]"}, "hunches_mean", "5.85", "incorrect"),
        ({"simulate_draws": "np.zeros(10000)"}, "simulate_interval", "(0, 0)", "incorrect"),
        ({"bikers_posterior": "Beta(2, 2)"}, "bikers_mean", "0.5", "follows"),
        ({"bikers_mean": "43.75"}, "bikers_closer_to", "'prior mean'", "incorrect"),
    ],
)
def test_a_later_answer_gets_only_the_credit_that_it_earns(earlier, part, typed, status):
    assert verdict_on(part, typed, **earlier).status == status


@pytest.mark.parametrize(
    ("z", "status"), [(1.645, "correct"), (1.65, "correct"), (1.7, "incorrect")]
)
def test_an_end_near_zero_is_judged_on_its_intervals_scale(z, status):
    typed = f"(2.2308 - {z} * 1.4412, 2.2308 + {z} * 1.4412)"
    assert verdict_on("gradient_interval", typed).status == status


def test_an_interval_from_wrong_draws_follows():
    typed = "np.quantile(simulate_draws, [0.05, 0.95])"
    verdict = verdict_on("simulate_interval", typed, simulate_draws="Beta(18, 10).rvs(10000)")
    assert verdict.status == "follows"


@pytest.mark.parametrize(
    ("data", "likelihood", "prior", "outcome"),
    [
        ("a", "Binomial", Beta(1, 5), None),
        ("a", "Binomial", "uniform(0, 1)", None),
        ("b", "Poisson", "Gamma(2, 0.5)", None),
        ("c", "Normal", Normal(0, 3), None),
        ("d", "Normal", Gamma(170, 1), None),
        ("d", "Normal", Normal(170, 10), None),
        ("d", "Normal", Normal(0, 100), None),
        ("c", "Normal", Normal(-5, 1), None),
        ("d", "Normal", Normal(-500, 1), "support_mismatch"),
        ("a", "Binomial", Normal(0.5, 1), "support_mismatch"),
        ("b", "Poisson", Beta(2, 2), "support_mismatch"),
        ("c", "Normal", Gamma(2, 2), "support_mismatch"),
    ],
)
def test_any_coherent_model_is_right(data, likelihood, prior, outcome):
    answers = {"model_data": data, "model_likelihood": likelihood, "model_prior": prior}
    parts = bayesbook.check("model", answers).parts
    assert parts["model_likelihood"].status == "correct"
    assert parts["model_prior"].status == ("incorrect" if outcome else "correct")
    assert parts["model_prior"].mistake == outcome


def test_a_card_shows_a_built_sentence_whole():
    feedback = bayesbook.check("caught", {"caught_sentence": "bba"})
    assert "Over many repeated samples, we are 90% confident that the" in card_text(feedback)


def test_a_broken_reference_is_the_checkers_fault():
    broken = Exercise("broken", "Broken", "", topic=topics.BELIEF, move=Move.PRIOR)

    @broken.asks(Number(), hints=[])
    def broken_value():
        return 1 / 0

    feedback = Problem.as_declared(broken).check({"broken_value": 3})
    assert feedback.parts["broken_value"].status == "error"


def test_right_draws_pass_at_a_smaller_size_that_a_prompt_asks_for():
    small = Exercise("small", "Small", "", topic=topics.BELIEF, move=Move.PRIOR)

    @small.asks(Draws(), hints=[])
    def small_draws():
        """Make 2,000 draws."""
        return Beta(90, 90)

    def verdict(count):
        answers = {"small_draws": Beta(90, 90).rvs(count, random_state=1)}
        return Problem.as_declared(small).check(answers).parts["small_draws"]

    assert verdict(2000).status == "correct"
    assert (verdict(1500).status, "`2000`" in verdict(1500).message) == ("imprecise", True)


def test_a_round_number_within_sampling_error_passes():
    exact = course.problem("drawn").truth["above"]
    draws = "Gamma(26, 5).rvs(10000)"
    assert verdict_on("drawn_above", f"{exact:.1g}", drawn_draws=draws).status == "correct"


def test_a_wrong_option_keeps_its_own_tag_when_earlier_parts_are_skipped():
    alone = verdict_on("bikers_closer_to", "'prior mean'")
    assert alone == verdict_on("bikers_closer_to", "'prior mean'", bikers_mean="7 / 16")


def test_a_right_summary_of_too_few_draws_is_not_called_wrong():
    draws = {"simulate_draws": "Beta(10, 18).rvs(3)"}
    verdict = verdict_on("simulate_interval", "np.quantile(simulate_draws, [0.05, 0.95])", **draws)
    assert (verdict.status, "simulate_draws" in verdict.message) == ("imprecise", True)
