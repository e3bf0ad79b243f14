"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "printout"


@test_case(name="printout_slope", points=1)
def test_slope(env):
    require(name, "printout_slope", env)


@test_case(name="printout_height", points=1)
def test_height(env):
    require(name, "printout_height", env)


@test_case(name="printout_interval", points=1)
def test_interval(env):
    require(name, "printout_interval", env)


@test_case(name="printout_meaning", points=1)
def test_meaning(env):
    require(name, "printout_meaning", env)
