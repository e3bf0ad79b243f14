"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "fullrun"


@test_case(name="fullrun_prior", points=1)
def test_prior(env):
    require(name, "fullrun_prior", env)


@test_case(name="fullrun_likelihood", points=1)
def test_likelihood(env):
    require(name, "fullrun_likelihood", env)


@test_case(name="fullrun_posterior", points=1)
def test_posterior(env):
    require(name, "fullrun_posterior", env)


@test_case(name="fullrun_mean", points=1)
def test_mean(env):
    require(name, "fullrun_mean", env)


@test_case(name="fullrun_interval", points=1)
def test_interval(env):
    require(name, "fullrun_interval", env)


@test_case(name="fullrun_expected", points=1)
def test_expected(env):
    require(name, "fullrun_expected", env)


@test_case(name="fullrun_check", points=1)
def test_check(env):
    require(name, "fullrun_check", env)


@test_case(name="fullrun_chance", points=1)
def test_chance(env):
    require(name, "fullrun_chance", env)


@test_case(name="fullrun_advice", points=1)
def test_advice(env):
    require(name, "fullrun_advice", env)
