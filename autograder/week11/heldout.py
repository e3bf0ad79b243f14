"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "heldout"


@test_case(name="heldout_scores", points=1)
def test_scores(env):
    require(name, "heldout_scores", env)


@test_case(name="heldout_better", points=1)
def test_better(env):
    require(name, "heldout_better", env)
