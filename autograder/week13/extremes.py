"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "extremes"


@test_case(name="extremes_complete", points=1)
def test_complete(env):
    require(name, "extremes_complete", env)


@test_case(name="extremes_alone", points=1)
def test_alone(env):
    require(name, "extremes_alone", env)


@test_case(name="extremes_risk", points=1)
def test_risk(env):
    require(name, "extremes_risk", env)
