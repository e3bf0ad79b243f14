"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "allclear"


@test_case(name="allclear_missed", points=1)
def test_missed(env):
    require(name, "allclear_missed", env)


@test_case(name="allclear_remedy", points=1)
def test_remedy(env):
    require(name, "allclear_remedy", env)
