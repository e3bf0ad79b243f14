"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "nodensity"


@test_case(name="nodensity_area", points=1)
def test_area(env):
    require(name, "nodensity_area", env)


@test_case(name="nodensity_sentence", points=1)
def test_sentence(env):
    require(name, "nodensity_sentence", env)
