"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "ockham"


@test_case(name="ockham_factor", points=1)
def test_factor(env):
    require(name, "ockham_factor", env)


@test_case(name="ockham_posterior", points=1)
def test_posterior(env):
    require(name, "ockham_posterior", env)


@test_case(name="ockham_widened", points=1)
def test_widened(env):
    require(name, "ockham_widened", env)
