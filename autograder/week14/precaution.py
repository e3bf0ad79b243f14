"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "precaution"


@test_case(name="precaution_losses", points=1)
def test_losses(env):
    require(name, "precaution_losses", env)


@test_case(name="precaution_action", points=1)
def test_action(env):
    require(name, "precaution_action", env)
