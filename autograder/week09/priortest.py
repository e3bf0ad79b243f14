"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "priortest"


@test_case(name="priortest_value", points=1)
def test_value(env):
    require(name, "priortest_value", env)


@test_case(name="priortest_shares", points=1)
def test_shares(env):
    require(name, "priortest_shares", env)


@test_case(name="priortest_action", points=1)
def test_action(env):
    require(name, "priortest_action", env)
