"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "exceeds"


@test_case(name="exceeds_posterior", points=1)
def test_posterior(env):
    require(name, "exceeds_posterior", env)


@test_case(name="exceeds_chance", points=1)
def test_chance(env):
    require(name, "exceeds_chance", env)


@test_case(name="exceeds_height", points=1)
def test_height(env):
    require(name, "exceeds_height", env)
