"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "shrunk"


@test_case(name="shrunk_fractions", points=1)
def test_fractions(env):
    require(name, "shrunk_fractions", env)


@test_case(name="shrunk_smallest", points=1)
def test_smallest(env):
    require(name, "shrunk_smallest", env)


@test_case(name="shrunk_highest", points=1)
def test_highest(env):
    require(name, "shrunk_highest", env)
