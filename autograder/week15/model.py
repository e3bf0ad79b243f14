"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "model"


@test_case(name="model_data", points=1)
def test_data(env):
    require(name, "model_data", env)


@test_case(name="model_likelihood", points=1)
def test_likelihood(env):
    require(name, "model_likelihood", env)


@test_case(name="model_prior", points=1)
def test_prior(env):
    require(name, "model_prior", env)
