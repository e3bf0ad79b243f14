"""Text as it is pasted or jotted down: read where its meaning is plain, and never misread."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook import course
from bayesbook.marking.reading.numbers import read_number, read_numbers
from bayesbook.marking.spelling import within_typos
from bayesbook.marking.verdict import Remark
from tests.typing_in import verdict_on

NUMBERS = {
    0.618: [
        *["0·618", "·618", "61·8%", "0⋅618", "6.18 e-1", "6.18E-01", "6.18×10⁻¹", "6.18 x 10^-1"],
        *["6.18·10⁻¹", r"6.18 \times 10^{-1}", "[1] 0.618", "## [1] 0.618", "\u200b0.6\u200b18"],
        *["\ufeff0.618", "np.float64(0.618)", "about 0.618", "I think 0.618", "0.618 or so"],
        *["P(Y >= 12) = 0.618", "P(3 or more) = 0.618", "0·309 × 2", "0.309·2", "1 − 0.382"],
    ],
    47: [
        "13 + 34 = 47",
        "47 students",
        "47 students in all",
        "13+34=47 people",
        "47 months",
        "47 (13 + 34)",
        "13 plus 34",
        "47!",
        "Out[3]: 47",
    ],
    13 / 47: ["13 out of 47", "13 students out of 47", "13 out of 13 + 34", "13 in 47", "13⁄47"],
    0.0675: [".15x.45", "0.15 times 0.45", "(0.1 + 0.05)(0.45)", "15% x 45%"],
    3.5: ["3½", "3 ½", "3·5", "3·5 per hour", "√12.25", "np.sqrt(12.25)", "7 divided by 2"],
    2401: ["7⁴", "2 401", "2\u202f401", "49²"],
}


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, ways in NUMBERS.items() for t in ways])
def test_a_plain_number_is_read(text, value):
    assert read_number(text) == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        *["0.3 or 0.4", "0.3 and 0.4", "x = 0.3 or x = 0.4", "0.4 or less", "0.3 to 0.4", "35:65"],
        *[">= 0.4", "x != 0.4", "not = 0.4", "1·645 × 2", "2 thirds", "3 squared", "1/2 of 40"],
        *["0.15 of 300", "130 + 340 = 475", "0.3 400", "2.77 x 10-1", "0.3, maybe 0.4"],
    ],
)
def test_text_with_no_one_plain_number_is_refused(text):
    with pytest.raises(Remark):
        read_number(text)


@given(st.lists(st.floats(-1e4, 1e4).map(lambda x: round(x, 4)), min_size=2, max_size=6))
def test_printed_arrays_read_back(values):
    array = np.array(values)
    in_r = "[1] " + " ".join(map(str, values))
    for text in (str(array), repr(array), repr(tuple(array)), in_r):
        assert read_numbers(text, len(values), "") == pytest.approx(values), text


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        ("heldout_scores", "'[-47.89813 -40.33983]'"),
        ("audit_interval", "'      5%      95% \\n2.166357 4.860247'"),
        ("audit_interval", "'(2·17, 4·86)'"),
        *[
            ("wager_odds", repr(text))
            for text in ("7 to 13", "35:65", "7-13", "odds of 7 to 13", "0.35 : 0.65 = 0.538")
        ],
        ("tossup_ratio", "'17.5 to 1'"),
        ("lopsided_interval", "'.107 to .352'"),
        ("glimpse_gainers", """'"b" and "c"'"""),
        ("glimpse_gainers", "'both b and c'"),
        ("glimpse_gainers", "repr(np.array(['b', 'c']))"),
        ("glimpse_gainers", "np.array(['b', 'c'])"),
        ("glimpse_gainers", "str(np.array(['b', 'c']))"),
        ("glimpse_gainers", """'[1] "b" "c"'"""),
        ("bikers_closer_to", "np.array(['a'])"),
        ("bikers_closer_to", "'a\\u200b'"),
        ("simulate_steps", "np.array(['d', 'f', 'a'])"),
        ("credible_sentence", "np.array(['c', 'a', 'b'])"),
        ("slope_boxes", "np.array([3.0, 4.0])"),
        ("bikers_posterior", "stats.make_distribution(stats.beta)(a=7, b=9)"),
        ("clinic_posterior", "stats.make_distribution(stats.gamma)(a=23) / 6"),
        ("gradient_posterior", "stats.Normal(mu=2.23, sigma=1.44)"),
        ("gradient_posterior", "1.44 * stats.Normal() + 2.23"),
    ],
)
def test_a_right_answer_passes(part, typed):
    assert verdict_on(part, typed).status == "correct"


@pytest.mark.parametrize(
    ("part", "text"),
    [
        *[("undecided_surer", text) for text in ('"a" and "b"', '"b" and "a"', "a or b", "b/a")],
        ("glimpse_gainers", '"b" or "c"'),
        ("bikers_closer_to", "raw rate or prior mean"),
        ("bikers_posterior", "Beta(7, 14) or theta ~ Beta(7, 9)"),
        ("audit_interval", "(2, 5) or ci = (2.17, 4.86)"),
        ("wager_odds", "7 to 13 against"),
        ("wager_friend", "3 to 11"),
    ],
)
def test_a_hedge_or_a_ratio_out_of_place_is_never_ticked(part, text):
    assert verdict_on(part, repr(text)).status == "unreadable"


@pytest.mark.parametrize(
    "call",
    [
        *["stats.gamma(23, 6)", "stats.gamma(23, scale=6)", "stats.gamma(a=23, scale=1/6)"],
        *["stats.gamma(23, 0, 1/6)", "stats.gamma(23)", "stats.beta(7, 9, 10)", "stats.norm(3, 2)"],
    ],
)
def test_scipys_calls_mean_the_same_in_quotes(call):
    as_object, as_text = (verdict_on("clinic_posterior", typed) for typed in (call, repr(call)))
    assert (as_text.status, as_text.message) == (as_object.status, as_object.message)


@pytest.mark.parametrize(
    ("prior", "status"),
    [("stats.Uniform(a=0.1, b=0.9)", "correct"), ("stats.Binomial(n=9, p=0.5)", "incorrect")],
)
def test_scipys_newer_objects_serve_as_any_prior(prior, status):
    earlier = {"model_data": "'a'", "model_likelihood": "'Binomial'"}
    assert verdict_on("model_prior", prior, **earlier).status == status


def test_invisible_text_is_blank():
    assert course.check("bikers", {"bikers_mean": " \u200b"}).parts["bikers_mean"].status == "blank"


@pytest.mark.parametrize(
    ("typed", "typos"),
    [("prior", 0), ("piror", 1), ("prio", 1), ("priorr", 1), ("prier", 1), ("rpoir", 2), ("or", 3)],
)
def test_typos_are_counted(typed, typos):
    assert [within_typos(typed, "prior", most) for most in range(4)].index(True) == typos
