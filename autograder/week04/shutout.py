"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "shutout"


@test_case(name="shutout_posterior", points=1)
def test_posterior(env):
    require(name, "shutout_posterior", env)


@test_case(name="shutout_mean", points=1)
def test_mean(env):
    require(name, "shutout_mean", env)


@test_case(name="shutout_reading", points=1)
def test_reading(env):
    require(name, "shutout_reading", env)
