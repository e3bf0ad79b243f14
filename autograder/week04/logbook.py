"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "logbook"


@test_case(name="logbook_chance", points=1)
def test_chance(env):
    require(name, "logbook_chance", env)


@test_case(name="logbook_posterior", points=1)
def test_posterior(env):
    require(name, "logbook_posterior", env)


@test_case(name="logbook_mean", points=1)
def test_mean(env):
    require(name, "logbook_mean", env)
