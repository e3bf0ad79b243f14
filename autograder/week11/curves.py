"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "curves"


@test_case(name="curves_light", points=1)
def test_light(env):
    require(name, "curves_light", env)


@test_case(name="curves_shape", points=1)
def test_shape(env):
    require(name, "curves_shape", env)


@test_case(name="curves_step", points=1)
def test_step(env):
    require(name, "curves_step", env)
