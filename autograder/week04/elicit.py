"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "elicit"


@test_case(name="elicit_prior", points=1)
def test_prior(env):
    require(name, "elicit_prior", env)


@test_case(name="elicit_humbler", points=1)
def test_humbler(env):
    require(name, "elicit_humbler", env)
