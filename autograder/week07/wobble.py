"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "wobble"


@test_case(name="wobble_error", points=1)
def test_error(env):
    require(name, "wobble_error", env)


@test_case(name="wobble_needed", points=1)
def test_needed(env):
    require(name, "wobble_needed", env)


@test_case(name="wobble_effect", points=1)
def test_effect(env):
    require(name, "wobble_effect", env)
