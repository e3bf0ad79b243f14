"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "centred"


@test_case(name="centred_mean", points=1)
def test_mean(env):
    require(name, "centred_mean", env)


@test_case(name="centred_intercept", points=1)
def test_intercept(env):
    require(name, "centred_intercept", env)


@test_case(name="centred_noise", points=1)
def test_noise(env):
    require(name, "centred_noise", env)
