"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "leaders"


@test_case(name="leaders_estimates", points=1)
def test_estimates(env):
    require(name, "leaders_estimates", env)


@test_case(name="leaders_highest", points=1)
def test_highest(env):
    require(name, "leaders_highest", env)


@test_case(name="leaders_interval", points=1)
def test_interval(env):
    require(name, "leaders_interval", env)
