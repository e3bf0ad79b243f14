"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "gridder"


@test_case(name="gridder_mean", points=1)
def test_mean(env):
    require(name, "gridder_mean", env)
