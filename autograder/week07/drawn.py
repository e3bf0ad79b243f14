"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "drawn"


@test_case(name="drawn_draws", points=1)
def test_draws(env):
    require(name, "drawn_draws", env)


@test_case(name="drawn_above", points=1)
def test_above(env):
    require(name, "drawn_above", env)


@test_case(name="drawn_range", points=1)
def test_range(env):
    require(name, "drawn_range", env)
