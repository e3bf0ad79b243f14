"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "dial"


@test_case(name="dial_limits", points=1)
def test_limits(env):
    require(name, "dial_limits", env)


@test_case(name="dial_interval", points=1)
def test_interval(env):
    require(name, "dial_interval", env)
