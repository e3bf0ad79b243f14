"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "surprise"


@test_case(name="surprise_evidence", points=1)
def test_evidence(env):
    require(name, "surprise_evidence", env)


@test_case(name="surprise_winner", points=1)
def test_winner(env):
    require(name, "surprise_winner", env)
