"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "whatabout"


@test_case(name="whatabout_predictive", points=1)
def test_predictive(env):
    require(name, "whatabout_predictive", env)


@test_case(name="whatabout_advice", points=1)
def test_advice(env):
    require(name, "whatabout_advice", env)
