"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "batches"


@test_case(name="batches_monday", points=1)
def test_monday(env):
    require(name, "batches_monday", env)


@test_case(name="batches_tuesday", points=1)
def test_tuesday(env):
    require(name, "batches_tuesday", env)


@test_case(name="batches_reversed", points=1)
def test_reversed(env):
    require(name, "batches_reversed", env)
