"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "busiest"


@test_case(name="busiest_tail", points=1)
def test_tail(env):
    require(name, "busiest_tail", env)


@test_case(name="busiest_verdict", points=1)
def test_verdict(env):
    require(name, "busiest_verdict", env)
