"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "movers"


@test_case(name="movers_lightest", points=1)
def test_lightest(env):
    require(name, "movers_lightest", env)


@test_case(name="movers_furthest", points=1)
def test_furthest(env):
    require(name, "movers_furthest", env)
