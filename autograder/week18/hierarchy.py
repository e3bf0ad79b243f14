"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "hierarchy"


@test_case(name="hierarchy_estimate", points=1)
def test_estimate(env):
    require(name, "hierarchy_estimate", env)


@test_case(name="hierarchy_interval", points=1)
def test_interval(env):
    require(name, "hierarchy_interval", env)


@test_case(name="hierarchy_moved", points=1)
def test_moved(env):
    require(name, "hierarchy_moved", env)
