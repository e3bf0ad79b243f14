"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "wider"


@test_case(name="wider_which", points=1)
def test_which(env):
    require(name, "wider_which", env)


@test_case(name="wider_reason", points=1)
def test_reason(env):
    require(name, "wider_reason", env)
