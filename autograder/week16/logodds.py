"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "logodds"


@test_case(name="logodds_line", points=1)
def test_line(env):
    require(name, "logodds_line", env)


@test_case(name="logodds_odds", points=1)
def test_odds(env):
    require(name, "logodds_odds", env)


@test_case(name="logodds_chance", points=1)
def test_chance(env):
    require(name, "logodds_chance", env)
