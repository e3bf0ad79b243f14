"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "coarse"


@test_case(name="coarse_weights", points=1)
def test_weights(env):
    require(name, "coarse_weights", env)


@test_case(name="coarse_mean", points=1)
def test_mean(env):
    require(name, "coarse_mean", env)
