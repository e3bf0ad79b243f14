"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "panel"


@test_case(name="panel_means", points=1)
def test_means(env):
    require(name, "panel_means", env)


@test_case(name="panel_stubborn", points=1)
def test_stubborn(env):
    require(name, "panel_stubborn", env)
