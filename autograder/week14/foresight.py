"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "foresight"


@test_case(name="foresight_informed", points=1)
def test_informed(env):
    require(name, "foresight_informed", env)


@test_case(name="foresight_worth", points=1)
def test_worth(env):
    require(name, "foresight_worth", env)
