"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "fourchains"


@test_case(name="fourchains_kept", points=1)
def test_kept(env):
    require(name, "fourchains_kept", env)


@test_case(name="fourchains_mean", points=1)
def test_mean(env):
    require(name, "fourchains_mean", env)


@test_case(name="fourchains_interval", points=1)
def test_interval(env):
    require(name, "fourchains_interval", env)
