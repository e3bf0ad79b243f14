"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "normalizer"


@test_case(name="normalizer_posterior", points=1)
def test_posterior(env):
    require(name, "normalizer_posterior", env)


@test_case(name="normalizer_direction", points=1)
def test_direction(env):
    require(name, "normalizer_direction", env)


@test_case(name="normalizer_changing", points=1)
def test_changing(env):
    require(name, "normalizer_changing", env)
