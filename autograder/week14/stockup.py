"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "stockup"


@test_case(name="stockup_cheapest", points=1)
def test_cheapest(env):
    require(name, "stockup_cheapest", env)


@test_case(name="stockup_enough", points=1)
def test_enough(env):
    require(name, "stockup_enough", env)
