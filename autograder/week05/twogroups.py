"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "twogroups"


@test_case(name="twogroups_first", points=1)
def test_first(env):
    require(name, "twogroups_first", env)


@test_case(name="twogroups_second", points=1)
def test_second(env):
    require(name, "twogroups_second", env)


@test_case(name="twogroups_interval", points=1)
def test_interval(env):
    require(name, "twogroups_interval", env)


@test_case(name="twogroups_chance", points=1)
def test_chance(env):
    require(name, "twogroups_chance", env)


@test_case(name="twogroups_reading", points=1)
def test_reading(env):
    require(name, "twogroups_reading", env)
