"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "bursts"


@test_case(name="bursts_ratio", points=1)
def test_ratio(env):
    require(name, "bursts_ratio", env)


@test_case(name="bursts_reading", points=1)
def test_reading(env):
    require(name, "bursts_reading", env)
