"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "checkups"


@test_case(name="checkups_interval", points=1)
def test_interval(env):
    require(name, "checkups_interval", env)


@test_case(name="checkups_meaning", points=1)
def test_meaning(env):
    require(name, "checkups_meaning", env)
