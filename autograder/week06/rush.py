"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "rush"


@test_case(name="rush_expected", points=1)
def test_expected(env):
    require(name, "rush_expected", env)


@test_case(name="rush_chance", points=1)
def test_chance(env):
    require(name, "rush_chance", env)
