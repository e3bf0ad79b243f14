"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "pieces"


@test_case(name="pieces_products", points=1)
def test_products(env):
    require(name, "pieces_products", env)


@test_case(name="pieces_evidence", points=1)
def test_evidence(env):
    require(name, "pieces_evidence", env)


@test_case(name="pieces_posterior", points=1)
def test_posterior(env):
    require(name, "pieces_posterior", env)
