"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "interaction"


@test_case(name="interaction_mean", points=1)
def test_mean(env):
    require(name, "interaction_mean", env)


@test_case(name="interaction_slopes", points=1)
def test_slopes(env):
    require(name, "interaction_slopes", env)


@test_case(name="interaction_gap", points=1)
def test_gap(env):
    require(name, "interaction_gap", env)
