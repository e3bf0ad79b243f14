"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "selftrust"


@test_case(name="selftrust_weight", points=1)
def test_weight(env):
    require(name, "selftrust_weight", env)


@test_case(name="selftrust_size", points=1)
def test_size(env):
    require(name, "selftrust_size", env)
