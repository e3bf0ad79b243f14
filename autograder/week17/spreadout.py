"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "spreadout"


@test_case(name="spreadout_index", points=1)
def test_index(env):
    require(name, "spreadout_index", env)


@test_case(name="spreadout_verdict", points=1)
def test_verdict(env):
    require(name, "spreadout_verdict", env)


@test_case(name="spreadout_variance", points=1)
def test_variance(env):
    require(name, "spreadout_variance", env)
