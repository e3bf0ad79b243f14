"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "headcount"


@test_case(name="headcount_expected", points=1)
def test_expected(env):
    require(name, "headcount_expected", env)


@test_case(name="headcount_spread", points=1)
def test_spread(env):
    require(name, "headcount_spread", env)


@test_case(name="headcount_limit", points=1)
def test_limit(env):
    require(name, "headcount_limit", env)
