"""The lectures' R functions, against R itself."""

import ast
import re
import subprocess
import sys

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot
from scipy import stats

from bayesbook import Beta, Gamma, Normal
from bayesbook.errors import UserError
from bayesbook.notebook.phrasebook import FUNCTIONS, python_form, tip_for
from bayesbook.notebook.phrasebook.tips import PAIRS

matplotlib.use("agg")

SET_UP = {"np": np, "stats": stats, "Beta": Beta, "Gamma": Gamma, "Normal": Normal}
GIVEN = {"x": [3, 1, 4, 1, 5, 9, 2, 6], "y": [2, 7, 1, 8, 2.5, 9, 1.5, 3], "a": 2.5, "k": 7}
GIVEN_IN_R = [f"{name} <- c({str(value).strip('[]')})" for name, value in GIVEN.items()]
PARAMETERS = {
    "beta": ["10, 18", "shape2 = 3, shape1 = 0.5", "18, shape1 = a", "c(2, 3, 4), 5"],
    "gamma": ["17, 5", "3", "shape = 3, scale = a", "a, rate = 2", "3, c(1, 2, 3)"],
    "norm": ["", "2, 3", "sd = a", "3, mean = -1", "c(0, 1, 2), 2"],
    "binom": ["10, 0.3", "prob = 0.6, size = k", "0.5, size = 4", "12, c(0.1, 0.5, 1)"],
    "pois": ["2.5", "lambda = k", "c(1, 2, 30)"],
}
USES = [
    ("d", "c(0, 0.4, 2)", ["", "log = TRUE"]),
    ("d", "1", [""]),
    ("p", "c(-1, 0.4, 3)", ["", "lower.tail = FALSE", "log.p = TRUE", "lower = FALSE, log = TRUE"]),
    ("q", "c(0.05, 0.51, 0.95)", ["", "lower.tail = FALSE"]),
    ("q", "-0.3", ["log.p = TRUE"]),
]
CALLS = [
    *(
        f"{prefix}{family}({', '.join(filter(None, [first, parameters, option]))})"
        for family, choices in PARAMETERS.items()
        for parameters in choices
        for prefix, first, options in USES
        for option in options
    ),
    *["c(9, 7, 4)", "c(1, c(2, 3), x, a)", "c(low = 1, high = -2/3)", "c(TRUE, FALSE)"],
    *["seq(5)", "seq(k)", "seq(2, 9)", "seq(9, 2)", "seq(k, 2)", "seq(1, k)", "seq(1, a)"],
    *["seq(0, 1, 0.1)", "seq(0, 0.3, by = 0.1)", "seq(0, 1, by = 0.6)", "seq(10, 1, by = -3)"],
    *["seq(0, k, by = a)", "seq(0, 1, length.out = 600)", "seq(0, 1, len = k)", "seq(3, 3)"],
    *["seq(from = 0.5, to = 4)", "seq(2, by = 3, length.out = 4)", "seq(to = 9, length.out = 3)"],
    *["mean(x)", "mean(c(1, 2) * a)", "mean(c(x) > 3)", "mean(c(1, 3), na.rm = TRUE)", "sd(y)"],
    *["quantile(y)", "quantile(x, c(0.05, 0.95))", "quantile(y, prob = 0.3, names = FALSE)"],
    *["sqrt(x)", "exp(-a)", "log(0)", "log(x)", "log(8, 2)", "log(a + 1, base = 10)"],
    *["exp(log(dbinom(3, 10, seq(0.1, 0.9, 0.2))))", "pnorm(1, 0, 1, FALSE)", "qnorm(0.975)"],
    *["pnorm(1, lower.tail = k > 9)", "qbeta(c(0, 1), 2, 3)", "dbinom(seq(0, k), k, 0.2)"],
]


def as_python(r):
    """What the cell reader does to a call before it gets here."""
    r = re.sub(r"\b(lambda|from) =", r"\1_ =", re.sub(r"(?<=[a-z])\.(?=[a-z])", "_", r))
    return r.replace("TRUE", "True").replace("FALSE", "False")


def run(code, **names):
    """The value of the last statement."""
    *steps, last = code.split("; ")
    namespace = SET_UP | GIVEN | names
    exec("\n".join(steps), namespace)
    np.random.seed(1)
    with np.errstate(divide="ignore"):
        return eval(last, namespace)


def form_of(r, namespace=GIVEN):
    return python_form(ast.parse(as_python(r), mode="eval").body, namespace)


@pytest.fixture(scope="module")
def in_r(program):
    def values(calls):
        lines = (f'cat(sprintf("%.17g", as.numeric({call})), "\\n")' for call in calls)
        script = "\n".join([*GIVEN_IN_R, *lines])
        command = [program("Rscript"), "--vanilla", "-"]
        done = subprocess.run(command, input=script, capture_output=True, text=True, check=True)
        rows = done.stdout.replace("NA", "nan").splitlines()
        return {c: np.array(row.split(), dtype=float) for c, row in zip(calls, rows, strict=True)}

    return values


def assert_same(ours, theirs, call):
    assert np.size(ours) == np.size(theirs), call
    np.testing.assert_allclose(np.ravel(ours, "F"), theirs, rtol=1e-9, atol=1e-14, err_msg=call)


def test_each_call_and_its_python_form_give_what_r_gives(in_r):
    for call, expected in in_r(CALLS).items():
        assert_same(run(as_python(call), **FUNCTIONS), expected, call)
        assert_same(run(form_of(call)), expected, f"{call} as {form_of(call)}")


def test_draws_have_the_mean_and_spread_of_rs_and_their_python_form_repeats_them(in_r):
    calls = [
        f"r{f}(4e4, {p})" for f, choices in PARAMETERS.items() for p in choices if "c(" not in p
    ]
    calls = [call.replace(", )", ")") for call in calls]
    calls += ["rbinom(4e4, size = 10, prob = rbeta(4e4, 10, 18))", "rnorm(4e4, rnorm(4e4), 2)"]
    theirs = in_r([f"{{set.seed(1); d <- {call}; c(mean(d), sd(d))}}" for call in calls])
    for call, (mean, sd) in zip(calls, theirs.values(), strict=True):
        draws = run(as_python(call), **FUNCTIONS)
        assert (draws.mean(), draws.std()) == pytest.approx((mean, sd), abs=0.04 * sd), call
        assert_same(run(form_of(call)), draws, call)


@pytest.mark.parametrize("seed", ["35103", "-4", "1e3"])
def test_set_seed_repeats_draws_as_its_python_form_does(seed):
    draws = []
    for code in (f"set_seed({seed})", form_of(f"set.seed({seed})")):
        eval(code, SET_UP | dict(FUNCTIONS))
        draws.append(FUNCTIONS["rnorm"](1))
    assert isinstance(draws[0], float)
    assert draws[0] == draws[1] != FUNCTIONS["rnorm"](1)


@pytest.mark.parametrize(
    ("r", "python"),
    [
        ("qbeta(c(0.05, 0.95), 10, 18)", "Beta(10, 18).ppf([0.05, 0.95])"),
        ("pgamma(4, 17, rate = 5, lower.tail = FALSE)", "Gamma(17, 5).sf(4)"),
        ("rbinom(10000, size = 10, prob = draws)", "stats.binom(10, draws).rvs(10000)"),
        ("seq(0, 1, by = 0.01)", "np.linspace(0, 1, 101)"),
        ("c(9, 7, 4)", "np.array([9, 7, 4])"),
        ("mean(Beta(3, 10))", "Beta(3, 10).mean()"),
        ("qbeta(0.5)", "qbeta(0.5)"),
    ],
)
def test_the_python_form_is_what_a_student_would_write(r, python):
    assert form_of(r, {}) == python


def test_a_students_own_function_is_not_translated():
    assert form_of("sqrt(mean(x))", {"mean": max}) == "np.sqrt(mean(x))"


@pytest.mark.parametrize("belief", [Beta(3, 10), stats.beta(3, 10)])
def test_summaries_take_a_distribution(belief):
    exact = stats.beta(3, 10)
    expected = {"mean(d)": exact.mean(), "sd(d)": exact.std(), "quantile(d, 0.1)": exact.ppf(0.1)}
    for call, value in expected.items():
        assert run(call, d=belief, **FUNCTIONS) == pytest.approx(value)
        assert run(form_of(call, {"d": belief}), d=belief) == pytest.approx(value)


@pytest.mark.parametrize("shown", ["rpois(500, 3)", "Beta(3, 4)"])
def test_hist_draws_a_labelled_plot(shown):
    call = f"hist({shown}, breaks = 20, col = 'grey', main = 'Mine', xlab = 'count')"
    for code in (as_python(call), form_of(call)):
        run(code, **FUNCTIONS)
        axes = pyplot.gca()
        assert (axes.get_title("left"), axes.get_xlabel(), axes.has_data()) == ("Mine", "count", 1)
        pyplot.close("all")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("qbeta(0.05, 0.95, 10, 18)", "too many"),
        ("qbeta(95, 10, 18)", "write 0.95"),
        ("qbeta(0.5, 10)", "needs its `shape2`"),
        ("qbeta(0.5, alpha = 1, beta = 2)", "no `alpha`"),
        ("qgamma(0.05, 0.95, 17, 5)", "not both"),
        ("qnorm(0.05, 0.95, 50, 7)", "TRUE or FALSE"),
        ("rnorm(10, 0, -1)", "sd must be greater than 0"),
        ("rbinom(10, 0.3, 20)", "size must be a whole number"),
        ("rbinom(10, 5, c(0.2, 0.3))", "one value or 10"),
        ("rbeta(1e12, 1, 1)", "fewer draws"),
        ("dnorm(c(1, 2), c(1, 2, 3))", "differ in length"),
        ("dpois('3', 1)", "no quotes"),
        ("mean(2, 4, 9)", "together"),
        ("mean(...)", "still"),
        ("sd(3)", "more numbers"),
        ("quantile(x, 0.05, 0.95)", "together"),
        ("seq(0, 1, by = -0.1)", "never get"),
        ("seq(0, 1, by = 1e-300)", "fewer"),
        ("sqrt(-1)", "negative"),
    ],
)
def test_a_faulty_call_says_what_to_change(call, cause):
    with pytest.raises(UserError, match=cause):
        run(as_python(call), **FUNCTIONS)


def test_c_keeps_fractions_that_are_put_in_it_and_takes_letters():
    values = FUNCTIONS["c"](0, 0)
    values[0] = 0.5
    assert values.tolist() == [0.5, 0]
    assert FUNCTIONS["c"]("a", "c").tolist() == ["a", "c"]


def test_every_tip_works_when_followed(in_r, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = pd.DataFrame({"x": GIVEN["x"], "y": GIVEN["y"]})
    data.to_csv("data.csv")
    comparable = {}
    for use in PAIRS:
        name = re.match(r"(?:x\[)?([\w.]+)", use)[1]
        r, python = re.findall("`(.+?)`", tip_for(name))
        value = run(python, data=data)
        is_random = ".rvs(" in python or "random" in python
        if np.asarray(value).dtype.kind in "bif" and not is_random and name != "summary":
            comparable[r] = value
    pyplot.close("all")
    comparable = {r: value for r, value in comparable.items() if not re.search("data|plot", r)}
    assert len(comparable) > 60
    for r, expected in in_r(list(comparable)).items():
        assert_same(np.asarray(comparable[r], dtype=float), expected, r)


def test_tips_are_for_r_beyond_the_list():
    assert tip_for("read_csv") == tip_for("read.csv")
    assert "Delete the `library` line" in tip_for("library")
    assert not any(map(tip_for, [*FUNCTIONS, "posterior"]))


def test_the_phrasebook_loads_no_heavy_library():
    code = "import sys, bayesbook.notebook.phrasebook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "pandas", "scipy.stats"}.intersection(loaded)
