"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "twostage"


@test_case(name="twostage_draws", points=1)
def test_draws(env):
    require(name, "twostage_draws", env)


@test_case(name="twostage_quiet", points=1)
def test_quiet(env):
    require(name, "twostage_quiet", env)
