"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "tossup"


@test_case(name="tossup_ratio", points=1)
def test_ratio(env):
    require(name, "tossup_ratio", env)


@test_case(name="tossup_prevalence", points=1)
def test_prevalence(env):
    require(name, "tossup_prevalence", env)
