"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "betaname"


@test_case(name="betaname_posterior", points=1)
def test_posterior(env):
    require(name, "betaname_posterior", env)


@test_case(name="betaname_observed", points=1)
def test_observed(env):
    require(name, "betaname_observed", env)
