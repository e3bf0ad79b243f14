"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "clinic"


@test_case(name="clinic_posterior", points=1)
def test_posterior(env):
    require(name, "clinic_posterior", env)


@test_case(name="clinic_mean", points=1)
def test_mean(env):
    require(name, "clinic_mean", env)
