"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "borrow"


@test_case(name="borrow_weights", points=1)
def test_weights(env):
    require(name, "borrow_weights", env)


@test_case(name="borrow_estimates", points=1)
def test_estimates(env):
    require(name, "borrow_estimates", env)
