"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "exposed"


@test_case(name="exposed_rate", points=1)
def test_rate(env):
    require(name, "exposed_rate", env)


@test_case(name="exposed_total", points=1)
def test_total(env):
    require(name, "exposed_total", env)
