"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "margin"


@test_case(name="margin_ratio", points=1)
def test_ratio(env):
    require(name, "margin_ratio", env)


@test_case(name="margin_verdict", points=1)
def test_verdict(env):
    require(name, "margin_verdict", env)
