"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "penguins"


@test_case(name="penguins_rows", points=1)
def test_rows(env):
    require(name, "penguins_rows", env)


@test_case(name="penguins_slope", points=1)
def test_slope(env):
    require(name, "penguins_slope", env)


@test_case(name="penguins_interval", points=1)
def test_interval(env):
    require(name, "penguins_interval", env)
