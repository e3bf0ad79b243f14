"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "hunches"


@test_case(name="hunches_table", points=1)
def test_table(env):
    require(name, "hunches_table", env)


@test_case(name="hunches_mean", points=1)
def test_mean(env):
    require(name, "hunches_mean", env)
