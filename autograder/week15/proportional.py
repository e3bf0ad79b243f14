"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "proportional"


@test_case(name="proportional_drops", points=1)
def test_drops(env):
    require(name, "proportional_drops", env)


@test_case(name="proportional_safe", points=1)
def test_safe(env):
    require(name, "proportional_safe", env)
