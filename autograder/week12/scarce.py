"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "scarce"


@test_case(name="scarce_margin", points=1)
def test_margin(env):
    require(name, "scarce_margin", env)


@test_case(name="scarce_fault", points=1)
def test_fault(env):
    require(name, "scarce_fault", env)


@test_case(name="scarce_exact", points=1)
def test_exact(env):
    require(name, "scarce_exact", env)
