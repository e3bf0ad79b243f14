"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "whosays"


@test_case(name="whosays_classical", points=1)
def test_classical(env):
    require(name, "whosays_classical", env)


@test_case(name="whosays_bayesian", points=1)
def test_bayesian(env):
    require(name, "whosays_bayesian", env)
