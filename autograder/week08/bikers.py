"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "bikers"


@test_case(name="bikers_posterior", points=1)
def test_posterior(env):
    require(name, "bikers_posterior", env)


@test_case(name="bikers_mean", points=1)
def test_mean(env):
    require(name, "bikers_mean", env)


@test_case(name="bikers_closer_to", points=1)
def test_closer_to(env):
    require(name, "bikers_closer_to", env)


@test_case(name="bikers_reason", points=1)
def test_reason(env):
    require(name, "bikers_reason", env)
