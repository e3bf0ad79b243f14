"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "newcomer"


@test_case(name="newcomer_predictive", points=1)
def test_predictive(env):
    require(name, "newcomer_predictive", env)


@test_case(name="newcomer_interval", points=1)
def test_interval(env):
    require(name, "newcomer_interval", env)


@test_case(name="newcomer_chance", points=1)
def test_chance(env):
    require(name, "newcomer_chance", env)
