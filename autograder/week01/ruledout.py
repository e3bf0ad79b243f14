"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "ruledout"


@test_case(name="ruledout_posterior", points=1)
def test_posterior(env):
    require(name, "ruledout_posterior", env)


@test_case(name="ruledout_later", points=1)
def test_later(env):
    require(name, "ruledout_later", env)
