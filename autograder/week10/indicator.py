"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "indicator"


@test_case(name="indicator_means", points=1)
def test_means(env):
    require(name, "indicator_means", env)


@test_case(name="indicator_meaning", points=1)
def test_meaning(env):
    require(name, "indicator_meaning", env)
