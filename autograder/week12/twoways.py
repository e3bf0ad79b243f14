"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "twoways"


@test_case(name="twoways_wald", points=1)
def test_wald(env):
    require(name, "twoways_wald", env)


@test_case(name="twoways_bayes", points=1)
def test_bayes(env):
    require(name, "twoways_bayes", env)
