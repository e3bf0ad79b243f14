"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "backwards"


@test_case(name="backwards_successes", points=1)
def test_successes(env):
    require(name, "backwards_successes", env)


@test_case(name="backwards_trials", points=1)
def test_trials(env):
    require(name, "backwards_trials", env)
