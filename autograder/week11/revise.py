"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "revise"


@test_case(name="revise_finding", points=1)
def test_finding(env):
    require(name, "revise_finding", env)


@test_case(name="revise_change", points=1)
def test_change(env):
    require(name, "revise_change", env)


@test_case(name="revise_noise", points=1)
def test_noise(env):
    require(name, "revise_noise", env)
