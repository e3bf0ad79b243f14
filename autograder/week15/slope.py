"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "slope"


@test_case(name="slope_boxes", points=1)
def test_boxes(env):
    require(name, "slope_boxes", env)


@test_case(name="slope_adds", points=1)
def test_adds(env):
    require(name, "slope_adds", env)
