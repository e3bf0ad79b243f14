"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "travelers"


@test_case(name="travelers_interval", points=1)
def test_interval(env):
    require(name, "travelers_interval", env)


@test_case(name="travelers_meaning", points=1)
def test_meaning(env):
    require(name, "travelers_meaning", env)


@test_case(name="travelers_chance", points=1)
def test_chance(env):
    require(name, "travelers_chance", env)
