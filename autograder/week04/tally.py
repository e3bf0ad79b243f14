"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "tally"


@test_case(name="tally_posterior", points=1)
def test_posterior(env):
    require(name, "tally_posterior", env)


@test_case(name="tally_weight", points=1)
def test_weight(env):
    require(name, "tally_weight", env)
