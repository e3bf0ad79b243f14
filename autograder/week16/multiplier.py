"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "multiplier"


@test_case(name="multiplier_interval", points=1)
def test_interval(env):
    require(name, "multiplier_interval", env)


@test_case(name="multiplier_meaning", points=1)
def test_meaning(env):
    require(name, "multiplier_meaning", env)
