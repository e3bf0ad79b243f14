"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "unlabeled"


@test_case(name="unlabeled_labels", points=1)
def test_labels(env):
    require(name, "unlabeled_labels", env)


@test_case(name="unlabeled_constant", points=1)
def test_constant(env):
    require(name, "unlabeled_constant", env)
