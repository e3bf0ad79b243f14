"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "warmup"


@test_case(name="warmup_sum", points=1)
def test_sum(env):
    require(name, "warmup_sum", env)


@test_case(name="warmup_proportion", points=1)
def test_proportion(env):
    require(name, "warmup_proportion", env)
