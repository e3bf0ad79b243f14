"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "robust"


@test_case(name="robust_chances", points=1)
def test_chances(env):
    require(name, "robust_chances", env)


@test_case(name="robust_verdict", points=1)
def test_verdict(env):
    require(name, "robust_verdict", env)
