"""What beginners pass in: either it works, or the message says what to change."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from bayesbook import models as m
from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Gamma, Normal, regression

CSV = """score,hours,gappy,typo,club,year,day,minutes,bikes
61,1,1,1,chess,2,2024-01-01,60,Yes
70,3,,2,chess ,2,2024-01-02,180,no
68,4,3,three,rowing,2,2024-01-03,240,yes
85,7,4,4,rowing,2,2024-01-04,420,No
77,5,2,5,choir,2,2024-01-05,300,no
"""
TABLE = pd.read_csv(StringIO(CSV), parse_dates=["day"])
FIT = regression(TABLE, "score", "hours")
ONE_COUNT = m.analyse(Beta(1, 1), BinomialData(1, 4))

REFUSALS = [
    (lambda: m.beta_binomial(Beta(1, 1), 13, 12), "13 successes in 12 trials"),
    (lambda: m.beta_binomial(Beta(1, 1), 0.4, 12), "whole number"),
    (lambda: m.beta_binomial(stats.beta(1, 1), 1, 2), "from bayesbook"),
    (lambda: m.gamma_poisson(Gamma(1, 1), [1, 2], 2), "one number"),
    (lambda: m.gamma_poisson(Gamma(1, 1), 3, 0), "no time"),
    (lambda: m.normal_normal(Normal(0, 1), np.nan, 3, 1), "missing"),
    (lambda: m.discrete_bayes([1, 3], [0.1, 0.2]), "total 1"),
    (lambda: m.discrete_bayes([0.5, 0.5], [0.1]), "equally long"),
    (lambda: m.discrete_bayes([1, 0], [0, 0.2]), "No candidate"),
    (lambda: Beta(-1, 2), "greater than 0"),
    (lambda: Beta("3", 2), "one number"),
    (lambda: Beta(..., 2), "one number"),
    (lambda: Beta(3, 2).interval(90), "write 0.9"),
    (lambda: Beta(3, 2).ppf([5, 95]), "write 0.05"),
    (lambda: Beta(0.5, 0.5).hdi(0.9), "no single peak"),
    (lambda: Beta(3, 2).rvs(10**10), "fewer draws"),
    (lambda: Beta(3, 2).predictive(10**12).median(), "too many outcomes"),
    (lambda: m.on_grid(Beta(0.5, 2), [0, 0.5]), "infinitely high at 0"),
    (lambda: m.update(Gamma(1, 1), BinomialData(1, 2)), "Beta"),
    (lambda: m.update(Beta(1, 1), TABLE["bikes"]), "what kind of data"),
    (lambda: m.update(m.Table([20, 40], [0.5, 0.5]), BinomialData(1, 2)), "between 0 and 1"),
    (lambda: m.DiagnosticTest(0.02, 90, 0.8), "write 0.9"),
    (lambda: BinomialData.of(["heads", "tails"]), "success="),
    (lambda: BinomialData.of(TABLE["bikes"], "yse"), "spelling"),
    (lambda: BinomialData.of(["Head", "Head"], "heads"), "never 'heads'"),
    (lambda: BinomialData.of(TABLE["club"], "chess"), "two kinds"),
    (lambda: BinomialData.of(np.ma.array([1, 0, 1], mask=[0, 0, 1])), "missing"),
    (lambda: m.PoissonData.of(np.ma.masked_equal([1, 0, 99], 99)), r"missing .*\(1 of 3\)"),
    (lambda: m.draws_interval(np.ma.masked_equal([1, 0, 99], 99), 0.9), "missing"),
    (lambda: m.PoissonData.of([1, 2], exposure=[1, 0]), "greater than 0"),
    (lambda: m.PoissonData.of([1, 2], exposure=[1, 2, 3]), "equally long"),
    (lambda: m.PoissonData.of([1, 2], exposure="hours"), "column itself"),
    (lambda: BinomialData.of([1, 0, None]), "missing"),
    (lambda: m.PoissonData.of([1, 2.5]), "whole number"),
    (lambda: regression(TABLE, "score", "gappy"), r"'gappy' has missing .*\(1 of 5\)"),
    (lambda: regression(TABLE.convert_dtypes(), "score", "gappy"), "missing"),
    (lambda: regression(TABLE, "score", "typo"), "'three'"),
    (lambda: regression(TABLE, "score", "day"), "dates"),
    (lambda: regression(TABLE, "score", "year"), "2 in every row"),
    (lambda: regression(TABLE, "year", "hours"), "nothing to explain"),
    (lambda: regression(TABLE, "score", "Hours"), "Did you mean 'hours'"),
    (lambda: regression(TABLE, "score", ["hours", "minutes"]), "'minutes' can be calculated"),
    (lambda: regression(TABLE, "minutes", "hours"), "exactly"),
    (lambda: regression(TABLE, "score", "score"), "is the outcome"),
    (lambda: regression(TABLE, "score", TABLE["hours"]), "in quotes"),
    (lambda: regression(TABLE, TABLE["score"], "hours"), "in quotes"),
    (lambda: regression(TABLE["hours"], TABLE["score"]), "whole table"),
    (lambda: regression("data.csv", "score"), "read_csv"),
    (lambda: regression(TABLE[:0], "score", "hours"), "at least one"),
    (lambda: regression(TABLE, "score", "hours", slopes=0), "Normal"),
    (lambda: regression(TABLE, "score", "hours", slopes={"hour": Normal(0, 1)}), "Did you mean"),
    (lambda: regression(TABLE, "score", "hours", sigma=Normal(-9, 1)), "positive"),
    (lambda: regression({"x": [1, 2], "y": [1, 2, 3]}, "y", "x"), "equally long"),
    (lambda: FIT.predictive(6), "name of its predictor"),
    (lambda: FIT.predictive(), "every predictor"),
    (lambda: FIT.predictive(hour=6), "Did you mean"),
    (lambda: m.partial_pooling(TABLE, "score", "year"), "only one group"),
    (lambda: m.partial_pooling(TABLE, "score", "gappy"), "missing"),
    (lambda: m.partial_pooling(TABLE, "score", "hours"), "never varies within"),
    (lambda: m.pool_means([1, 2], [3, 0], 1), "1 or more"),
    (lambda: m.pool_means([1, 2], [3, 3], 1, tau=Gamma(0.001, 0.001)), "less extreme"),
    (lambda: m.pool_proportions([5, 1], [4, 4]), "5 successes in 4"),
    (lambda: m.predictive_check(Beta(1, 1)), "Fit a model first"),
    (lambda: m.predictive_check(FIT, "maximum"), "Did you mean 'max'"),
    (lambda: m.predictive_check(ONE_COUNT, "sd"), "one number"),
    (lambda: m.bayes_factor(FIT, regression(TABLE[1:], "score")), "same data"),
    (lambda: m.bayes_factor(FIT, regression(TABLE, "score")), "State every prior"),
    (lambda: m.expected_loss({"go": [1, 2, 3]}, [0.5, 0.5]), "equally long"),
    (lambda: m.expected_loss({"go": [1, 2]}, Beta(1, 1)), "function"),
]


@pytest.mark.parametrize(("attempt", "advice"), REFUSALS, ids=[advice for _, advice in REFUSALS])
@pytest.mark.filterwarnings("error")
def test_the_message_says_what_to_change(attempt, advice):
    with pytest.raises(UserError, match=advice):
        attempt()


def test_a_column_of_any_numeric_type_gives_the_same_fit():
    for table in (TABLE.convert_dtypes(), TABLE.astype(str), TABLE[::-1], TABLE.to_dict("list")):
        assert regression(table, "score", "hours").log_evidence == pytest.approx(FIT.log_evidence)


def test_labels_are_read_as_people_type_them():
    assert BinomialData.of(TABLE["bikes"], "YES") == BinomialData(2, 5)
    assert BinomialData.of(TABLE["hours"] > 4) == BinomialData.of([1.0, 1, 0, 0, 0])
    assert m.partial_pooling(TABLE, "score", "club").names == ["chess", "choir", "rowing"]
    assert BinomialData.of(TABLE["bikes"]) == BinomialData(2, 5)
    assert BinomialData.of(["Y", "Y"], success="yes") == BinomialData(2, 2)
    assert BinomialData.of(["no", "N"], success="yes") == BinomialData(0, 2)
    assert BinomialData.of(["F", "M", "f"], success="F") == BinomialData(2, 3)
    pooled = m.partial_pooling({"y": [1, 2, 4, 5, 7], "g": ["A", "a", "A", "F", "N"]}, "y", "g")
    assert (pooled.names, pooled.sizes.tolist()) == (["A", "F", "N"], [3, 1, 1])


def test_a_fit_does_not_change_with_its_table():
    scores = np.array([61.0, 70, 68])
    fit = regression({"score": scores}, "score")
    scores[0] = 0
    assert fit.observed[0] == 61
