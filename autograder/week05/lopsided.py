"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "lopsided"


@test_case(name="lopsided_median", points=1)
def test_median(env):
    require(name, "lopsided_median", env)


@test_case(name="lopsided_interval", points=1)
def test_interval(env):
    require(name, "lopsided_interval", env)


@test_case(name="lopsided_surer", points=1)
def test_surer(env):
    require(name, "lopsided_surer", env)
