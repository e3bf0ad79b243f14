"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "undecided"


@test_case(name="undecided_surer", points=1)
def test_surer(env):
    require(name, "undecided_surer", env)


@test_case(name="undecided_report", points=1)
def test_report(env):
    require(name, "undecided_report", env)
