import pytest
from scipy import stats

from bayesbook import Beta, Gamma, Normal
from bayesbook.errors import UserError


def test_parameters_go_by_the_names_that_r_and_scipy_use():
    assert Beta(shape2=13, shape1=20) == Beta(a=20, b=13) == Beta(20, beta=13) == Beta(20, 13)
    assert Normal(mean=5, sd=2) == Normal(loc=5, scale=2) == Normal(5, 2)
    assert Gamma(shape=3, scale=0.25) == Gamma(a=3, scale=0.25) == Gamma(3, rate=4)


@pytest.mark.parametrize(
    "typed",
    ["Beta(3)", "Beta(3, a=4)", "Beta(0,5, 2)", "Gamma(3, rate=2, scale=2)", "Normal(1, var=4)"],
)
def test_other_arguments_are_refused_plainly(typed):
    with pytest.raises(UserError, match="takes two numbers"):
        eval(typed)


def test_the_upper_tail_is_asked_for_as_in_r():
    assert Beta(3, 4).cdf(0.6, lower_tail=False) == pytest.approx(stats.beta(3, 4).sf(0.6))
    assert Beta(3, 4).ppf(0.1, lower_tail=False) == pytest.approx(stats.beta(3, 4).isf(0.1))
