"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "packed"


@test_case(name="packed_chance", points=1)
def test_chance(env):
    require(name, "packed_chance", env)


@test_case(name="packed_shortcut", points=1)
def test_shortcut(env):
    require(name, "packed_shortcut", env)


@test_case(name="packed_flaw", points=1)
def test_flaw(env):
    require(name, "packed_flaw", env)
