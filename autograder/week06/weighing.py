"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "weighing"


@test_case(name="weighing_precisions", points=1)
def test_precisions(env):
    require(name, "weighing_precisions", env)


@test_case(name="weighing_posterior", points=1)
def test_posterior(env):
    require(name, "weighing_posterior", env)


@test_case(name="weighing_interval", points=1)
def test_interval(env):
    require(name, "weighing_interval", env)


@test_case(name="weighing_closer", points=1)
def test_closer(env):
    require(name, "weighing_closer", env)
