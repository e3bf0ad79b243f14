"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "trusted"


@test_case(name="trusted_usable", points=1)
def test_usable(env):
    require(name, "trusted_usable", env)


@test_case(name="trusted_error", points=1)
def test_error(env):
    require(name, "trusted_error", env)


@test_case(name="trusted_meaning", points=1)
def test_meaning(env):
    require(name, "trusted_meaning", env)
