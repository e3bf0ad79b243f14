"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "ppc"


@test_case(name="ppc_steps", points=1)
def test_steps(env):
    require(name, "ppc_steps", env)


@test_case(name="ppc_replicates", points=1)
def test_replicates(env):
    require(name, "ppc_replicates", env)


@test_case(name="ppc_conclusion", points=1)
def test_conclusion(env):
    require(name, "ppc_conclusion", env)
