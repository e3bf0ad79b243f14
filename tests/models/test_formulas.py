"""Formulas and categories against columns made by hand, on a file as people save it."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest

from bayesbook.errors import UserError
from bayesbook.models import Normal, regression

CSV = """id,exam score, hours (week),class,Sepal.Length,year,passed,calls,rent,absent
ann,61,1,B,5.1,2020,no,0,"$1,100",1
bo,70,3,a,4.9,2021,Yes,2,$950,
cy,68,4,A ,4.7,2020,No,1,$990,0
di,85,7,C,4.6,2022,Y,6,"$1,250",2
ed,77,5,B,5.0,2021,yes,3,$875,0
flo,59,2,A,5.4,2022,no,0,$900,1
gus,90,8,C,4.4,2020,Yes,9,$925,3
hal,73,6,B,5.8,2021,no,2,$940,0
ida,66,2,C,5.2,2022,Yes,1,$960,1
jo,81,9,A,4.8,2020,Yes,4,$980,0
"""
TABLE = pd.read_csv(StringIO(CSV))
HOURS, CLASS = TABLE[" hours (week)"], TABLE["class"].str.strip().str.upper()
A, B, C = (each == CLASS for each in "ABC")
CLEAN = TABLE.assign(y=TABLE["exam score"], x=HOURS)
SAME_AS = {
    "exam score ~ hours (week) + Sepal.Length": {
        "hours (week)": HOURS,
        "Sepal.Length": TABLE["Sepal.Length"],
    },
    "`exam score` ~ `hours (week)`": {"hours (week)": HOURS},
    "y ~ 1": {},
    "y ~ x * class": {
        "x": HOURS,
        "classB": B,
        "classC": C,
        "x:classB": HOURS * B,
        "x:classC": HOURS * C,
    },
    'y ~ relevel(class, ref = "C")': {"classA": A, "classB": B},
    'y ~ factor(class, levels = c("C", "B", "A"))': {"classB": B, "classA": A},
    "y ~ as.factor(year)": {f"factor(year){each}": TABLE["year"] == each for each in (2021, 2022)},
    "y ~ log(x, 2) + I(x^2)": {"log(x, 2)": np.log2(HOURS), "I(x^2)": HOURS**2},
    "y ~ scale(x)": {"scale(x)": (HOURS - HOURS.mean()) / HOURS.std()},
    "y ~ factor(x > 4)": {"factor(x > 4)True": HOURS > 4},
}


@pytest.mark.parametrize(("formula", "by_hand"), SAME_AS.items(), ids=SAME_AS)
@pytest.mark.filterwarnings("error")
def test_a_formula_is_its_columns(formula, by_hand):
    fit, expected = (
        regression(CLEAN, formula),
        regression({"y": CLEAN["y"], **by_hand}, "y", by_hand),
    )
    assert fit.predictors.names == list(by_hand)
    assert fit.log_evidence == pytest.approx(expected.log_evidence)


@pytest.mark.parametrize("family", ["normal", "poisson", "negative_binomial"])
@pytest.mark.parametrize(
    "terms", ["poly(x, 2) + class", "scale(x) * class", "factor(x > 4) + class"]
)
@pytest.mark.filterwarnings("error")
def test_predictions_transform_new_values_as_the_data_were(family, terms):
    fit = regression(CLEAN, f"calls ~ {terms}", family=family)
    assert fit.mean_response({"x": 7, "class": "c"}).mean() == pytest.approx(fit.fitted()[3])


def test_outcomes_as_people_write_them():
    table = CLEAN.assign(one=[0, 1, 0, 1, 1, 0, 1, 0, 1, 1])
    table["result"] = np.where(table["one"], "pass", "fail")
    fits = [
        regression(table, "one", "x", family="binomial"),
        regression(table, "passed ~ x", family="Logistic"),
        regression(table, "result ~ x", family="binomial", success="Pass"),
        regression(table, 'result == "pass" ~ x', family="binomial"),
        regression(table, "cbind(one, 1 - one) ~ x", family="binomial"),
        regression(table[["passed", "x", "id"]], "passed ~ . - id", family="binomial"),
    ]
    assert [fit.slope().mean() for fit in fits] == pytest.approx([fits[0].slope().mean()] * 6)
    assert regression(table, "log(y) ~ x").observed == pytest.approx(np.log(table["y"]))


def test_categories_work_without_a_formula_and_by_any_usual_name():
    fit = regression(
        CLEAN, "y", ["x", "class", "passed", "x:class"], slopes={"class": Normal(0, 3)}
    )
    assert fit.priors["classB"] == fit.priors["classC"] == Normal(0, 3)
    assert fit.slope("class[T.B]:x").mean() == fit.slope("x:classB").mean()
    assert fit.slope("passed").mean() == fit.slope("passedYes").mean()
    ordered = CLEAN.assign(level=pd.Categorical(CLASS, ["C", "unused", "A", "B"]))
    assert regression(ordered, "y ~ level").predictors.names == ["levelA", "levelB"]


REFUSALS = [
    ("y ~ x + x^2", {}, r"write I\(x\^2\)"),
    ("y ~ x + (1 | class)", {}, "partial_pooling"),
    ("y ~ 0 + class", {}, "always have an intercept"),
    ("y ~ x +", {}, "could not be worked out"),
    ("y ~", {}, "then the predictors"),
    ("y = x", {}, "A formula goes"),
    ("y ~ clas", {}, "Did you mean 'class'"),
    ("y ~ lg(x)", {}, "these functions: .*log"),
    ("y ~ I(eval('1') * x)", {}, "these functions"),
    ("y ~ I(x + 1.0.real)", {}, "these functions"),
    ("np.load('x') ~ x", {}, "these functions"),
    ("y ~ log(calls)", {}, "no value in 2 of 10 rows"),
    ("log(calls) ~ x", {}, "add 1 first"),
    ("y ~ id", {}, "too many categories"),
    ("y ~ rent", {}, "write numbers plainly"),
    ("y ~ absent", {}, "dropna"),
    ("y ~ x + y", {}, "is the outcome"),
    ("y ~ x", {"predictors": "x"}, "predictors once"),
    ("passed ~ x", {}, 'family="binomial"'),
    ("I(y > 70) ~ x", {}, 'family="binomial"'),
    ("class ~ x", {}, "3 categories"),
    ("passed ~ x", {"family": "poisson"}, 'family="binomial"'),
    ("calls ~ x", {"family": "binomial"}, "trials="),
    ("calls ~ x", {"family": "binomial", "trials": 8}, "9 successes in 8"),
    ("Sepal.Length ~ x", {"family": "poisson"}, "is for counts"),
    ("calls ~ x", {"family": "poison"}, "Did you mean 'poisson'"),
    ("calls ~ x", {"exposure": "x"}, 'goes with family="poisson"'),
    ("y ~ x", {"family": "poisson", "exposure": "calls"}, "above 0 in every row"),
    ("calls ~ offset(x)", {"family": "poisson"}, "exposure="),
]


@pytest.mark.parametrize(("formula", "options", "advice"), REFUSALS)
@pytest.mark.filterwarnings("error")
def test_the_message_says_what_to_change(formula, options, advice):
    with pytest.raises(UserError, match=advice):
        regression(CLEAN, formula, **options)


def test_other_slips():
    fit = regression(CLEAN, "y ~ log(x) + class")
    for attempt, advice in [
        (lambda: fit.slope("class"), "one of 'classB', 'classC'"),
        (lambda: fit.predictive({"x": 1, "class": "D"}), "no class 'D'"),
        (lambda: fit.predictive({"x": 0, "class": "A"}), "no value there"),
        (lambda: fit.odds_ratio("classB"), 'belongs to family="binomial"'),
        (lambda: regression(pd.read_csv(StringIO("y;x\n1;2")), "y ~ x"), "sep=';'"),
    ]:
        with pytest.raises(UserError, match=advice):
            attempt()
