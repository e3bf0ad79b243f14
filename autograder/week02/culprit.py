"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "culprit"


@test_case(name="culprit_overall", points=1)
def test_overall(env):
    require(name, "culprit_overall", env)


@test_case(name="culprit_posterior", points=1)
def test_posterior(env):
    require(name, "culprit_posterior", env)
