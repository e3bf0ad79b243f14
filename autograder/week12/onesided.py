"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "onesided"


@test_case(name="onesided_pvalue", points=1)
def test_pvalue(env):
    require(name, "onesided_pvalue", env)


@test_case(name="onesided_below", points=1)
def test_below(env):
    require(name, "onesided_below", env)


@test_case(name="onesided_conclusion", points=1)
def test_conclusion(env):
    require(name, "onesided_conclusion", env)
