"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "staffing"


@test_case(name="staffing_busy", points=1)
def test_busy(env):
    require(name, "staffing_busy", env)


@test_case(name="staffing_other", points=1)
def test_other(env):
    require(name, "staffing_other", env)


@test_case(name="staffing_verdict", points=1)
def test_verdict(env):
    require(name, "staffing_verdict", env)
