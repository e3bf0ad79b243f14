"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "farout"


@test_case(name="farout_ranking", points=1)
def test_ranking(env):
    require(name, "farout_ranking", env)


@test_case(name="farout_trust", points=1)
def test_trust(env):
    require(name, "farout_trust", env)
