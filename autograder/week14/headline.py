"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "headline"


@test_case(name="headline_best", points=1)
def test_best(env):
    require(name, "headline_best", env)


@test_case(name="headline_caveat", points=1)
def test_caveat(env):
    require(name, "headline_caveat", env)
