"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "confounder"


@test_case(name="confounder_alone", points=1)
def test_alone(env):
    require(name, "confounder_alone", env)


@test_case(name="confounder_adjusted", points=1)
def test_adjusted(env):
    require(name, "confounder_adjusted", env)


@test_case(name="confounder_reason", points=1)
def test_reason(env):
    require(name, "confounder_reason", env)
