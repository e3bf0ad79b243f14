"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "calibrated"


@test_case(name="calibrated_inside", points=1)
def test_inside(env):
    require(name, "calibrated_inside", env)


@test_case(name="calibrated_verdict", points=1)
def test_verdict(env):
    require(name, "calibrated_verdict", env)
