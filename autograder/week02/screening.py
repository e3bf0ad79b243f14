"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "screening"


@test_case(name="screening_counts", points=1)
def test_counts(env):
    require(name, "screening_counts", env)


@test_case(name="screening_flagged", points=1)
def test_flagged(env):
    require(name, "screening_flagged", env)


@test_case(name="screening_posterior", points=1)
def test_posterior(env):
    require(name, "screening_posterior", env)
