"""Every family against rstanarm's stored posteriors.

rstanarm/make.R wrote figures.json. slopes.json holds slopes from 100,000 draws of rstanarm 2.21.
"""

import json
from pathlib import Path

import pytest

from bayesbook.models import Gamma, Normal, regression


def cases(file):
    listed = json.loads((Path(__file__).parent / "rstanarm" / file).read_text())
    return pytest.mark.parametrize("case", listed, ids=[case["name"] for case in listed])


def assert_matches(posterior, stans):
    assert posterior.mean() == pytest.approx(stans["mean"], abs=0.05 * stans["sd"])
    assert posterior.interval(0.9) == pytest.approx(stans["interval"], abs=0.1 * stans["sd"])


@cases("slopes.json")
@pytest.mark.filterwarnings("error")
def test_slopes_under_stated_priors(case):
    fit = regression(
        case["data"],
        case["outcome"],
        case["predictors"],
        family=case["family"],
        exposure=case["exposure"],
        intercept=Normal(*case["intercept_prior"]),
        slopes={name: Normal(0, sd) for name, sd in case["slope_prior_sds"].items()},
        dispersion=Gamma(1, 1) if case["family"] == "negative_binomial" else None,
    )
    for name, stans in case["slopes"].items():
        assert_matches(fit.slope(name), stans)


@cases("figures.json")
@pytest.mark.filterwarnings("error")
def test_the_same_formula_gives_the_same_names_and_posteriors(case):
    sd = case["sds"][0] if isinstance(case["sds"], list) else case["sds"]
    fit = regression(
        case["data"], case["formula"], family=case["family"], slopes=sd and Normal(0, sd)
    )
    own = {"(Intercept)": "intercept", "sigma": "sigma", "reciprocal_dispersion": "dispersion"}
    assert fit.predictors.names == [name for name in case["posterior"] if name not in own]
    for name, stans in case["posterior"].items():
        assert_matches(getattr(fit, own[name]) if name in own else fit.slope(name), stans)
