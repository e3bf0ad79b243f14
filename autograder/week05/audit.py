"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "audit"


@test_case(name="audit_interval", points=1)
def test_interval(env):
    require(name, "audit_interval", env)


@test_case(name="audit_held", points=1)
def test_held(env):
    require(name, "audit_held", env)


@test_case(name="audit_label", points=1)
def test_label(env):
    require(name, "audit_label", env)
