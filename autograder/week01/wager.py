"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "wager"


@test_case(name="wager_odds", points=1)
def test_odds(env):
    require(name, "wager_odds", env)


@test_case(name="wager_friend", points=1)
def test_friend(env):
    require(name, "wager_friend", env)


@test_case(name="wager_meaning", points=1)
def test_meaning(env):
    require(name, "wager_meaning", env)
