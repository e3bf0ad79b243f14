"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "leaflet"


@test_case(name="leaflet_sentence", points=1)
def test_sentence(env):
    require(name, "leaflet_sentence", env)


@test_case(name="leaflet_false_alarm", points=1)
def test_false_alarm(env):
    require(name, "leaflet_false_alarm", env)
