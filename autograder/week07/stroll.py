"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "stroll"


@test_case(name="stroll_there", points=1)
def test_there(env):
    require(name, "stroll_there", env)


@test_case(name="stroll_back", points=1)
def test_back(env):
    require(name, "stroll_back", env)


@test_case(name="stroll_rejected", points=1)
def test_rejected(env):
    require(name, "stroll_rejected", env)
