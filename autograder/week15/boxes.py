"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "boxes"


@test_case(name="boxes_left", points=1)
def test_left(env):
    require(name, "boxes_left", env)
