"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "caught"


@test_case(name="caught_sentence", points=1)
def test_sentence(env):
    require(name, "caught_sentence", env)
