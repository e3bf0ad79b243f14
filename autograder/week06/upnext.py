"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "upnext"


@test_case(name="upnext_posterior", points=1)
def test_posterior(env):
    require(name, "upnext_posterior", env)


@test_case(name="upnext_first", points=1)
def test_first(env):
    require(name, "upnext_first", env)


@test_case(name="upnext_both", points=1)
def test_both(env):
    require(name, "upnext_both", env)
