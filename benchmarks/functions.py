"""What each reference function costs, on a classroom's data and on a hundred times as much."""

import inspect
from functools import partial

import numpy as np

from bayesbook import models as m
from benchmarks.timing import hold_to_targets, seconds

USUAL, LARGE = 50, 5000
INSTANT_SECONDS = 0.01


def arguments_for(n):
    """Each function's arguments, where `n` counts trials, rows, draws or candidates."""
    source = np.random.default_rng(n)
    prior, data, draws = m.Beta(3, 4), m.BinomialData(n // 3, n), source.random(n)
    table = {"x": draws, "y": draws + source.normal(size=n), "group": np.arange(n) % (n // 10)}
    stated = {"intercept": m.Normal(0, 2), "slopes": m.Normal(0, 2), "sigma": m.Gamma(1, 1)}
    line, flat = m.regression(table, "y", "x", **stated), m.regression(table, "y", **stated)
    posterior, groups = m.update(prior, data), n // 10
    losses = {"low": m.linear_loss(0.2, 3, 1), "high": m.linear_loss(0.5, 3, 1)}
    sizes = source.integers(20, 60, groups)
    return {
        **dict.fromkeys([m.analyse, m.evidence, m.log_evidence, m.update], (prior, data)),
        **dict.fromkeys([m.best_action, m.expected_loss], (losses, posterior)),
        **dict.fromkeys([m.leave_one_out, m.predictive_check], (line,)),
        **dict.fromkeys([m.monte_carlo_error, m.normalise], (draws,)),
        **dict.fromkeys([m.odds, m.from_odds], (0.3,)),
        **dict.fromkeys([m.difference, m.ratio], (posterior, prior)),
        **dict.fromkeys([m.effective_size, m.r_hat], (draws.reshape(2, -1),)),
        m.metropolis: (prior, data, n),
        m.bayes_factor: (line, flat),
        m.best_estimate: (posterior, 3, 1),
        m.beta_binomial: (prior, n // 3, n),
        m.break_even: (2, 5),
        m.compare: ([prior, posterior],),
        m.coverage: (prior, 0.3, n, 0.9),
        m.discrete_bayes: (draws / draws.sum(), draws),
        m.draws_interval: (draws, 0.9),
        m.draws_needed: (0.2, 1 / n),
        m.exact_p_value: (n // 3, n, 0.4),
        m.gamma_poisson: (m.Gamma(5, 2), 3 * n, n),
        m.linear_loss: (0.2, 3, 1),
        m.metropolis_acceptance: (prior, data, 0.3, 0.35),
        m.normal_normal: (m.Normal(50, 7), 55, n, 8),
        m.on_grid: (prior, np.linspace(0, 1, n)),
        m.partial_pooling: (table, "y", "group"),
        m.pool_means: (source.normal(size=groups), sizes, 3),
        m.pool_proportions: (source.binomial(sizes, source.beta(3, 4, groups)), sizes),
        m.pooling_weights: (sizes, 3, 2),
        m.regression: (table, "y", "x"),
        m.sensitivity: ([prior, m.Beta(1, 1)], data),
        m.value_of_information: (losses, posterior),
        m.wald_interval: (n // 3, n, 0.9),
    }


def main():
    usual, large = arguments_for(USUAL), arguments_for(LARGE)
    assert set(usual) == set(filter(inspect.isfunction, vars(m).values()))
    growth = []
    for function in sorted(usual, key=lambda function: function.__name__):
        small, big = (seconds(partial(function, *size[function]), 3) for size in (usual, large))
        print(f"{function.__name__:24}{1000 * small:9.2f} ms{1000 * big:10.2f} ms")
        if big > INSTANT_SECONDS:
            growth.append((f"{function.__name__}, a hundred times the data", big / small, 200))
    hold_to_targets(growth)


if __name__ == "__main__":
    main()
