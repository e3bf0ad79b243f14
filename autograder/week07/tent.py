"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "tent"


@test_case(name="tent_mean", points=1)
def test_mean(env):
    require(name, "tent_mean", env)


@test_case(name="tent_area", points=1)
def test_area(env):
    require(name, "tent_area", env)
