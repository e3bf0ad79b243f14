"""Agreement with conjugate results computed in base R."""

import json
from pathlib import Path

import numpy as np
import pytest

from bayesbook.errors import UserError
from bayesbook.models import (
    Beta,
    BinomialData,
    Gamma,
    Normal,
    NormalData,
    PoissonData,
    beta_binomial,
    gamma_poisson,
    log_evidence,
    normal_normal,
)

CASES = json.loads((Path(__file__).parents[1] / "data/oracle.json").read_text(encoding="utf-8"))
DATA = {Beta: BinomialData, Gamma: PoissonData, Normal: NormalData}


def close(expected):
    return pytest.approx(expected, rel=1e-7, abs=1e-12)


def read(case):
    data = case["data"]
    if case["model"] == "beta_binomial":
        return beta_binomial, Beta(*case["prior"]), {"successes": data["y"], "trials": data["n"]}
    if case["model"] == "gamma_poisson":
        return gamma_poisson, Gamma(*case["prior"]), {"total": data["sum_y"], "exposure": data["n"]}
    summary = {"mean": data["ybar"], "n": data["n"], "sigma": data["sigma"]}
    return normal_normal, Normal(*case["prior"]), summary


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["tag"])
def test_conjugate_results(case):
    update, prior, data = read(case)
    posterior = update(prior, **data)
    assert posterior.parameters == close(case["posterior"])
    assert posterior.mean() == close(case["mean"])
    assert posterior.std() == close(case["sd"])
    assert posterior.median() == close(case["median"])
    assert posterior.interval(case["level"]) == close(case["interval"])
    if case["mode"] is None:
        with pytest.raises(UserError, match="no single peak"):
            posterior.mode()
    else:
        assert posterior.mode() == close(case["mode"])
        assert posterior.hdi(case["level"]) == close(case["hdi"])

    if data.get("exposure") != 0:
        assert log_evidence(prior, DATA[type(prior)](**data)) == close(case["log_evidence"])

    expected = case["predictive"]
    noise = {"sigma": data["sigma"]} if "sigma" in data else {}
    predictive = posterior.predictive(expected["n"], **noise)
    assert (predictive.mean(), predictive.std()) == close((expected["mean"], expected["sd"]))
    if head := expected["pmf_head"]:
        assert predictive.pmf(np.arange(len(head))) == close(head)
