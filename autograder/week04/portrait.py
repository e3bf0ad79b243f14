"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "portrait"


@test_case(name="portrait_mean", points=1)
def test_mean(env):
    require(name, "portrait_mean", env)


@test_case(name="portrait_mode", points=1)
def test_mode(env):
    require(name, "portrait_mode", env)


@test_case(name="portrait_sd", points=1)
def test_sd(env):
    require(name, "portrait_sd", env)
