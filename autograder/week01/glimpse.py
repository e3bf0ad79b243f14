"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "glimpse"


@test_case(name="glimpse_posterior", points=1)
def test_posterior(env):
    require(name, "glimpse_posterior", env)


@test_case(name="glimpse_gainers", points=1)
def test_gainers(env):
    require(name, "glimpse_gainers", env)
