"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "evens"


@test_case(name="evens_factor", points=1)
def test_factor(env):
    require(name, "evens_factor", env)


@test_case(name="evens_null", points=1)
def test_null(env):
    require(name, "evens_null", env)
