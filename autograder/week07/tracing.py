"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "tracing"


@test_case(name="tracing_first", points=1)
def test_first(env):
    require(name, "tracing_first", env)


@test_case(name="tracing_second", points=1)
def test_second(env):
    require(name, "tracing_second", env)
