"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "expose"


@test_case(name="expose_statistic", points=1)
def test_statistic(env):
    require(name, "expose_statistic", env)


@test_case(name="expose_passed", points=1)
def test_passed(env):
    require(name, "expose_passed", env)
