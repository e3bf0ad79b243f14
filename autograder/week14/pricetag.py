"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "pricetag"


@test_case(name="pricetag_loss", points=1)
def test_loss(env):
    require(name, "pricetag_loss", env)
