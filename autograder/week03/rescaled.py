"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "rescaled"


@test_case(name="rescaled_posterior", points=1)
def test_posterior(env):
    require(name, "rescaled_posterior", env)


@test_case(name="rescaled_harmless", points=1)
def test_harmless(env):
    require(name, "rescaled_harmless", env)
