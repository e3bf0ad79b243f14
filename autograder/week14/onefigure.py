"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "onefigure"


@test_case(name="onefigure_estimate", points=1)
def test_estimate(env):
    require(name, "onefigure_estimate", env)


@test_case(name="onefigure_squared", points=1)
def test_squared(env):
    require(name, "onefigure_squared", env)
