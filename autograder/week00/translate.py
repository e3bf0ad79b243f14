"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "translate"


@test_case(name="translate_power", points=1)
def test_power(env):
    require(name, "translate_power", env)


@test_case(name="translate_list", points=1)
def test_list(env):
    require(name, "translate_list", env)
