"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "retest"


@test_case(name="retest_once", points=1)
def test_once(env):
    require(name, "retest_once", env)


@test_case(name="retest_twice", points=1)
def test_twice(env):
    require(name, "retest_twice", env)


@test_case(name="retest_quirk", points=1)
def test_quirk(env):
    require(name, "retest_quirk", env)
