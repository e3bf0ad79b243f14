"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "seesaw"


@test_case(name="seesaw_line", points=1)
def test_line(env):
    require(name, "seesaw_line", env)


@test_case(name="seesaw_interval", points=1)
def test_interval(env):
    require(name, "seesaw_interval", env)
