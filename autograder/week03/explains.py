"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "explains"


@test_case(name="explains_likelihoods", points=1)
def test_likelihoods(env):
    require(name, "explains_likelihoods", env)


@test_case(name="explains_peak", points=1)
def test_peak(env):
    require(name, "explains_peak", env)
