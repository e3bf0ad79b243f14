"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "nextvalue"


@test_case(name="nextvalue_posterior", points=1)
def test_posterior(env):
    require(name, "nextvalue_posterior", env)


@test_case(name="nextvalue_predictive", points=1)
def test_predictive(env):
    require(name, "nextvalue_predictive", env)


@test_case(name="nextvalue_chance", points=1)
def test_chance(env):
    require(name, "nextvalue_chance", env)


@test_case(name="nextvalue_compared", points=1)
def test_compared(env):
    require(name, "nextvalue_compared", env)
