"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "halfway"


@test_case(name="halfway_pvalue", points=1)
def test_pvalue(env):
    require(name, "halfway_pvalue", env)


@test_case(name="halfway_above", points=1)
def test_above(env):
    require(name, "halfway_above", env)


@test_case(name="halfway_meaning", points=1)
def test_meaning(env):
    require(name, "halfway_meaning", env)
