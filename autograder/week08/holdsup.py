"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "holdsup"


@test_case(name="holdsup_means", points=1)
def test_means(env):
    require(name, "holdsup_means", env)


@test_case(name="holdsup_chances", points=1)
def test_chances(env):
    require(name, "holdsup_chances", env)


@test_case(name="holdsup_verdict", points=1)
def test_verdict(env):
    require(name, "holdsup_verdict", env)
