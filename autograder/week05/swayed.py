"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "swayed"


@test_case(name="swayed_yours", points=1)
def test_yours(env):
    require(name, "swayed_yours", env)


@test_case(name="swayed_theirs", points=1)
def test_theirs(env):
    require(name, "swayed_theirs", env)


@test_case(name="swayed_above", points=1)
def test_above(env):
    require(name, "swayed_above", env)


@test_case(name="swayed_below", points=1)
def test_below(env):
    require(name, "swayed_below", env)
