"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "onemore"


@test_case(name="onemore_known", points=1)
def test_known(env):
    require(name, "onemore_known", env)


@test_case(name="onemore_unseen", points=1)
def test_unseen(env):
    require(name, "onemore_unseen", env)
