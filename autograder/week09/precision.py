"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "precision"


@test_case(name="precision_weight", points=1)
def test_weight(env):
    require(name, "precision_weight", env)


@test_case(name="precision_posterior", points=1)
def test_posterior(env):
    require(name, "precision_posterior", env)
