"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "swamp"


@test_case(name="swamp_gap", points=1)
def test_gap(env):
    require(name, "swamp_gap", env)


@test_case(name="swamp_needed", points=1)
def test_needed(env):
    require(name, "swamp_needed", env)
