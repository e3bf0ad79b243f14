"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "stranger"


@test_case(name="stranger_sd", points=1)
def test_sd(env):
    require(name, "stranger_sd", env)


@test_case(name="stranger_known", points=1)
def test_known(env):
    require(name, "stranger_known", env)


@test_case(name="stranger_unseen", points=1)
def test_unseen(env):
    require(name, "stranger_unseen", env)
