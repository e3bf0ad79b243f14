"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "resample"


@test_case(name="resample_draws", points=1)
def test_draws(env):
    require(name, "resample_draws", env)


@test_case(name="resample_centre", points=1)
def test_centre(env):
    require(name, "resample_centre", env)
