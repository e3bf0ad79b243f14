"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "steepness"


@test_case(name="steepness_prior", points=1)
def test_prior(env):
    require(name, "steepness_prior", env)


@test_case(name="steepness_line", points=1)
def test_line(env):
    require(name, "steepness_line", env)


@test_case(name="steepness_share", points=1)
def test_share(env):
    require(name, "steepness_share", env)
