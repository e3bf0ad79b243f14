"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "firstfit"


@test_case(name="firstfit_slope", points=1)
def test_slope(env):
    require(name, "firstfit_slope", env)


@test_case(name="firstfit_interval", points=1)
def test_interval(env):
    require(name, "firstfit_interval", env)


@test_case(name="firstfit_reading", points=1)
def test_reading(env):
    require(name, "firstfit_reading", env)
