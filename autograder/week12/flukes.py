"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "flukes"


@test_case(name="flukes_share", points=1)
def test_share(env):
    require(name, "flukes_share", env)


@test_case(name="flukes_bolder", points=1)
def test_bolder(env):
    require(name, "flukes_bolder", env)
