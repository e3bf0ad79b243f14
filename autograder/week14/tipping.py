"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "tipping"


@test_case(name="tipping_point", points=1)
def test_point(env):
    require(name, "tipping_point", env)


@test_case(name="tipping_risk", points=1)
def test_risk(env):
    require(name, "tipping_risk", env)


@test_case(name="tipping_verdict", points=1)
def test_verdict(env):
    require(name, "tipping_verdict", env)
