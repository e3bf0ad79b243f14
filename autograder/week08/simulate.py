"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "simulate"


@test_case(name="simulate_steps", points=1)
def test_steps(env):
    require(name, "simulate_steps", env)


@test_case(name="simulate_draws", points=1)
def test_draws(env):
    require(name, "simulate_draws", env)


@test_case(name="simulate_interval", points=1)
def test_interval(env):
    require(name, "simulate_interval", env)
