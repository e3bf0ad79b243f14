"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "trackrecord"


@test_case(name="trackrecord_wald", points=1)
def test_wald(env):
    require(name, "trackrecord_wald", env)


@test_case(name="trackrecord_bayes", points=1)
def test_bayes(env):
    require(name, "trackrecord_bayes", env)


@test_case(name="trackrecord_moral", points=1)
def test_moral(env):
    require(name, "trackrecord_moral", env)
