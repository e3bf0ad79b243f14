"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "endpoints"


@test_case(name="endpoints_level", points=1)
def test_level(env):
    require(name, "endpoints_level", env)


@test_case(name="endpoints_slope", points=1)
def test_slope(env):
    require(name, "endpoints_slope", env)


@test_case(name="endpoints_direction", points=1)
def test_direction(env):
    require(name, "endpoints_direction", env)
