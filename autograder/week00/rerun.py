"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "rerun"


@test_case(name="rerun_next_step", points=1)
def test_next_step(env):
    require(name, "rerun_next_step", env)
