"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "powers"


@test_case(name="powers_pair", points=1)
def test_pair(env):
    require(name, "powers_pair", env)


@test_case(name="powers_peak", points=1)
def test_peak(env):
    require(name, "powers_peak", env)
