"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "rivals"


@test_case(name="rivals_residuals", points=1)
def test_residuals(env):
    require(name, "rivals_residuals", env)


@test_case(name="rivals_logs", points=1)
def test_logs(env):
    require(name, "rivals_logs", env)


@test_case(name="rivals_ratio", points=1)
def test_ratio(env):
    require(name, "rivals_ratio", env)
