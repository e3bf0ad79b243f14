"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "onward"


@test_case(name="onward_posterior", points=1)
def test_posterior(env):
    require(name, "onward_posterior", env)


@test_case(name="onward_third", points=1)
def test_third(env):
    require(name, "onward_third", env)
