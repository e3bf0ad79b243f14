"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "credible"


@test_case(name="credible_error", points=1)
def test_error(env):
    require(name, "credible_error", env)


@test_case(name="credible_sentence", points=1)
def test_sentence(env):
    require(name, "credible_sentence", env)
