"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "fivemoves"


@test_case(name="fivemoves_prior", points=1)
def test_prior(env):
    require(name, "fivemoves_prior", env)


@test_case(name="fivemoves_likelihood", points=1)
def test_likelihood(env):
    require(name, "fivemoves_likelihood", env)


@test_case(name="fivemoves_posterior", points=1)
def test_posterior(env):
    require(name, "fivemoves_posterior", env)


@test_case(name="fivemoves_mean", points=1)
def test_mean(env):
    require(name, "fivemoves_mean", env)


@test_case(name="fivemoves_interval", points=1)
def test_interval(env):
    require(name, "fivemoves_interval", env)


@test_case(name="fivemoves_other_mean", points=1)
def test_other_mean(env):
    require(name, "fivemoves_other_mean", env)


@test_case(name="fivemoves_totals", points=1)
def test_totals(env):
    require(name, "fivemoves_totals", env)


@test_case(name="fivemoves_conclusion", points=1)
def test_conclusion(env):
    require(name, "fivemoves_conclusion", env)
