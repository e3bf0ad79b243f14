"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "gradient"


@test_case(name="gradient_posterior", points=1)
def test_posterior(env):
    require(name, "gradient_posterior", env)


@test_case(name="gradient_interval", points=1)
def test_interval(env):
    require(name, "gradient_interval", env)


@test_case(name="gradient_chance", points=1)
def test_chance(env):
    require(name, "gradient_chance", env)
