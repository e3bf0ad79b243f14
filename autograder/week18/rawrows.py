"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "rawrows"


@test_case(name="rawrows_means", points=1)
def test_means(env):
    require(name, "rawrows_means", env)


@test_case(name="rawrows_overall", points=1)
def test_overall(env):
    require(name, "rawrows_overall", env)
