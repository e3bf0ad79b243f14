import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesbook
from bayesbook import course
from bayesbook.marking.reading.arithmetic import parse_number, parse_numbers
from tests.typing_in import verdict_on

SAMPLES = Path(__file__).parents[1] / "data" / "answers.jsonl"
ROWS = [json.loads(line) for line in SAMPLES.read_text(encoding="utf-8").splitlines()]

RIGHT = {
    "bikers_mean": [
        *["Fraction(7, 16)", "Decimal('0.4375')", "np.float32(0.4375)", "np.array(0.4375)"],
        *["pd.Series([0.4375])", "[[0.4375]]", "{0.4375}", "['7/16']", "0.437", "' 0.4375 '"],
        *["'43,75 %'", "'44%'", "'43.75 percent'", "'7/16 = 0.4375'", "'7/16 ≈ 0.44'", "'~.44'"],
        *["'mean = 0.4375'", "'E[θ] = 7/16'", "'the mean is 0.438.'", "'about 0.44'", "'7 ÷ 16'"],
        *["'(2+5)/(2+2+12)'", "'7 / (7 + 9)'", "'7 out of 16'", r"r'$\frac{7}{16}$'", "'7/4^2'"],
        *["'0,438'", "'4.375e-1'", "'\\xa00.4375'", "'０.４３７５'", "'Answer: 0.4375'"],
        *["'0.44 (approx)'", "'0.438 (3 s.f.)'", "'0.44ish'", "'7/16 = 0.4375 (43.75%)'"],
    ],
    "clinic_mean": [
        *["'3,833'", "'3.83 arrivals per hour'", "'3.83/hour'", "'23/6 = 3.8'", "'3.833...'"],
        *["'3.833…'", "'3 5/6'"],
    ],
    "bikers_posterior": [
        *["[7, 9]", "(7.0, 9.0)", "('7', '9')", "stats.beta(a=7, b=9)", "stats.beta(b=9, a=7)"],
        *["{'alpha': 7, 'beta': 9}", "{'b': 9, 'a': 7}", "'7, 9'", "'(7,9)'", "'BETA( 7 , 9 )'"],
        *["'theta ~ beta(a=7, b=9)'", "'Beta(β=9, α=7)'", "'Beta(7; 9)'", "'Beta[7, 9]'"],
        *["'θ | y ∼ Beta(7, 9).'", "'Beta(2+5, 2+12-5) = Beta(7, 9)'", "'alpha = 7, beta = 9'"],
        *["'the posterior is Beta(7,9)'", "'beta 7 9'", "'Beta(2 + 5, 2 + (12 - 5))'", "'Be(7,9)'"],
        *["'a Beta(7, 9) distribution'", "'stats.beta(7, 9)'", "'posterior Beta(7, 9)'"],
        *["'Beta (7 9)'", "'alpha=7 beta=9'", r"r'$\theta \sim \text{Beta}(7, 9)$'"],
        *["'the posterior is Beta with a=7 and b=9'", "'Beta with alpha = 7, beta = 9'"],
    ],
    "clinic_posterior": [
        *["stats.gamma(a=23, scale=0.1667)", "stats.gamma(23, 0, 1/6)", "'Ga(23,6)'"],
        *["'gamma(rate=6, shape=23)'", "'Gamma(23, scale=1/6)'", "'shape 23, rate 6'"],
    ],
    "simulate_interval": [
        *["[0.217, 0.509]", "'0.217 to 0.509'", "'(0.217, 0.509)'", "'0,217 to 0,509'"],
        *["'0.217-0.509'", "'0.217 – 0.509'", "'between 0.217 and 0.509'", "'[0,217; 0,509]'"],
        *["'21.7% to 50.9%'", "'21.7 to 50.9%'", "'[0.217 0.509]'", "'90% interval: 0.22, 0.51'"],
        *["stats.beta(10, 18).interval(0.9)", "('21.7%', '50.9%')", "'c(0.217, 0.509)'"],
        *["pd.Series(Beta(10, 18).rvs(10000)).quantile([0.05, 0.95])", "'0.217,0.509'"],
        *["'0.217 < θ < 0.509'", "'0.217 ≤ p ≤ 0.509'"],
    ],
    "simulate_draws": [
        *["pd.Series(Beta(10, 18).rvs(10000))", "Beta(10, 18).rvs((10000, 1))"],
        *["Beta(10, 18).rvs(10000).round(2)", "tuple(stats.beta.rvs(10, 18, size=5000))"],
    ],
    "bikers_closer_to": [
        *["'A'", "' a '", "'(a)'", "'a)'", "'Option A'", "'(a) raw rate'", "['a']", "'RAW RATE'"],
        *["'the raw rate.'", "'raw_rate'", "'raw'", "'closer to the raw rate'", "'raw rtae'"],
    ],
    "wider_which": ["'Posterior predictive'", "'the predictive distribution'", "'predicitve'"],
    "simulate_steps": ["'dfa'", "'D, F, A'", "'d -> f -> a'", "'d f a'", "('d', 'F', '(a)')"],
    "credible_sentence": ["'cab'", "'c, a, b'", "'1c 2a 3b'", "{1: 'c', 2: 'a', 3: 'b'}"],
    "slope_boxes": ["{4, 3}", "(4, 3)", "'3 and 4'", "'boxes 3 & 4'", "['interval', 'Check']"],
    "boxes_left": ["range(3, 8)", "'3-7'", "'3 to 7'", "[1, 3, 4, 5, 6, 7]", "np.arange(3, 8)"],
}
UNREADABLE = [
    ("bikers_mean", "0, 44", "comma"),
    ("bikers_mean", "Beta(7, 9).mean", "brackets"),
    ("bikers_mean", "True", "True or False"),
    ("bikers_mean", "float('nan')", "not a number"),
    ("bikers_mean", "Decimal('sNaN')", "not a number"),
    ("bikers_mean", "10**5000", "too large"),
    ("bikers_mean", "'9^9^9^9'", "too large"),
    ("bikers_mean", "'7/0'", "zero"),
    ("bikers_mean", "'1' * 10**6", "longer"),
    ("bikers_mean", "'5/12 = 0.4375'", "differ"),
    ("bikers_mean", "'0.4375 (0.5)'", "differ"),
    ("bikers_mean", "'0.4375 or 0.5'", "more than one"),
    ("bikers_mean", "'not 0.4375'", "one number"),
    ("bikers_mean", "'__import__(\"os\").getpid()'", "one number"),
    ("bikers_mean", "np.zeros(10**7)", "far more"),
    ("bikers_mean", "range(10**30)", "far more"),
    ("bikers_mean", "0.4375 + 1j", "not a number"),
    ("bikers_posterior", "{7, 9}", "set"),
    ("bikers_posterior", "Beta", "brackets"),
    ("bikers_posterior", "(7, 9, 16)", "found 3"),
    ("bikers_posterior", "'not Beta(7, 9)'", "could not read"),
    ("bikers_posterior", "'Beta(7, 9) = Beta(7, 14)'", "two different"),
    ("simulate_interval", "{0.217, 0.509}", "set"),
    ("simulate_interval", "(0.509, 0.217)", "larger"),
    ("simulate_interval", "(0,22, 0,51)", "point"),
    ("simulate_draws", "Beta(10, 18)", "not been drawn"),
    ("simulate_steps", "{'d', 'f', 'a'}", "set"),
    ("bikers_closer_to", "'not raw rate'", "which option"),
    ("bikers_closer_to", "'(a) prior mean'", "which option"),
    ("bikers_closer_to", "['a', 'b']", "exactly one"),
    ("slope_boxes", "[3, 9]", "1 to 7"),
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["typed"])
def test_sample_answers(row):
    verdict = verdict_on(row["part"], row["typed"], **row["given"])
    assert verdict.status in row["status"]
    assert verdict.mistake or not row["diagnosed"]


@pytest.mark.parametrize(("part", "typed"), [(p, t) for p, ways in RIGHT.items() for t in ways])
def test_a_right_answer_passes_however_it_is_typed(part, typed):
    earlier = {"simulate_draws": "Beta(10, 18).rvs(10000)"} if part == "simulate_interval" else {}
    assert verdict_on(part, typed, **earlier).status == "correct"


@pytest.mark.parametrize(("part", "typed", "cause"), UNREADABLE)
def test_an_ambiguous_or_absurd_answer_gets_its_cause(part, typed, cause):
    verdict = verdict_on(part, typed)
    assert verdict.status == "unreadable"
    assert cause in verdict.message


@pytest.mark.parametrize("typed", ["...", "''", "'  '", "'...'", "[]", "(..., ...)", "None"])
def test_blank_answers(typed):
    assert verdict_on("bikers_posterior", typed).status == "blank"


def test_a_misspelt_name_is_pointed_out():
    feedback = bayesbook.check("bikers", {"bikers_mean": ..., "Biker_mean": 0.3})
    assert "Did you mean `bikers_mean`" in feedback.parts["bikers_mean"].message


def test_a_comma_before_three_digits_marks_thousands_in_a_large_number_or_a_division():
    assert parse_number("9,405", large=True) == 9405
    assert parse_number("9,405") == 9.405
    assert parse_number("1,234,567") == 1234567
    assert parse_number("1031/10,000") == parse_number("1,031 out of 10,000") == 0.1031
    assert parse_number("45/(45 + 8,924)") == 45 / 8969
    assert parse_number("0,421/1,421") == 0.421 / 1.421


@given(st.floats(-1e9, 1e9), st.floats(-1e9, 1e9))
def test_printed_numbers_read_back(first, second):
    assert parse_number(repr(first)) == first
    assert parse_numbers(f"({first}, {second})", 2) == [first, second]
    assert parse_numbers(f"{first} to {second}", 2) == [first, second]


FRAGMENTS = st.sampled_from([*"0123456789()[],.%^*/-+=~ eab\\\0", "Beta(", " to ", "9**", "sqrt("])
JUNK = st.recursive(
    st.lists(FRAGMENTS, max_size=30).map("".join) | st.text() | st.floats() | st.integers(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@given(JUNK)
def test_no_answer_breaks_the_checker(junk):
    for exercise in course.all_exercises().values():
        feedback = bayesbook.check(exercise.id, {part.name: junk for part in exercise.parts})
        assert [verdict.fault for verdict in feedback.parts.values() if verdict.fault] == []
