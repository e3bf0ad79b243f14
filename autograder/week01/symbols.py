"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "symbols"


@test_case(name="symbols_roles", points=1)
def test_roles(env):
    require(name, "symbols_roles", env)


@test_case(name="symbols_first_symbol", points=1)
def test_first_symbol(env):
    require(name, "symbols_first_symbol", env)


@test_case(name="symbols_second_symbol", points=1)
def test_second_symbol(env):
    require(name, "symbols_second_symbol", env)
