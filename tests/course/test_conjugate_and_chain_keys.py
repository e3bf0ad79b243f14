"""Keys of weeks 4 to 7 against R's, and against real runs of the sampler."""

import csv
from pathlib import Path

import numpy as np
import pytest

from bayesbook import course
from bayesbook.models import BinomialData, PoissonData, metropolis

KEYS = Path(__file__).parents[1] / "data" / "conjugate_and_chain_keys.csv"
ROWS = list(csv.DictReader(KEYS.read_text().splitlines()))
SEEDS = [None, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12))]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['part']}-{row['seed']}")
def test_the_key_agrees_with_r(row):
    name, _, key = row["part"].partition("_")
    right = course.problem(name, int(row["seed"]) if row["seed"] else None).truth[key]
    ours = np.ravel(
        sorted(right) if isinstance(right, set) else getattr(right, "parameters", right)
    )
    if ours.dtype.kind == "U":
        assert " ".join(ours) == row["values"]
    else:
        grid_step = 1e-3 if row["part"] == "fourchains_interval" else 0
        in_r = [float(value) for value in row["values"].split()]
        assert ours == pytest.approx(in_r, rel=1e-6, abs=grid_step)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_real_run_passes_at_the_level_asked_for_and_no_other(seed):
    problem = course.problem("fourchains", seed)
    given = problem.given
    counts = PoissonData(given["total"], given["exposure"])
    run = metropolis(
        given["prior"], counts, given["steps"], given["chains"], random_state=seed or 0
    )
    answers = {
        "fourchains_kept": len(run.draws),
        "fourchains_mean": run.mean(),
        "fourchains_interval": run.interval(0.9),
    }
    verdicts = problem.check(answers).parts
    assert {verdicts[name].status for name in answers} == {"correct"}
    too_wide = problem.check({"fourchains_interval": run.interval(0.95)})
    assert too_wide.parts["fourchains_interval"].mistake == "wrong_level"


@pytest.mark.parametrize("seed", SEEDS)
def test_real_chains_behave_as_the_key_says(seed):
    problem = course.problem("tracing", seed)
    given = problem.given
    survey = BinomialData(given["successes"], given["trials"])
    for key in ("first", "second"):
        size = given[f"{key}_size"]
        run = metropolis(given["prior"], survey, 4000, step_size=size, random_state=seed or 0)
        seen = {
            "chains_mix": run.r_hat <= 1.01 and run.effective_size >= 400,
            "chains_drift": run.acceptance > 0.9,
            "chains_stick": run.acceptance < 0.05,
        }
        assert [tag for tag, fits in seen.items() if fits] == [problem.truth[key][0]]
