import numpy as np
import pytest

from bayesbook.models.likelihoods import Logistic


@pytest.mark.parametrize("trials", [1, 5])
@pytest.mark.parametrize("rows", [1, 64, 700, 5000])
@pytest.mark.parametrize("centre", [-800, -30, 0, 9, 30, 800])
def test_a_logistic_kernel_sums_alike_at_any_size(trials, rows, centre):
    source = np.random.default_rng(rows)
    y, size = source.integers(trials + 1, size=rows), np.full((rows, 1), trials)
    eta = source.uniform(centre - 1, centre + 1, (rows, 3))
    expected = (y[:, None] * eta - size * np.logaddexp(0, eta)).sum(axis=0)
    with np.errstate(over="raise"):
        assert Logistic().summed_kernel(y, eta, size) == pytest.approx(expected, 1e-12, 1e-9)
