import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import settings

from tests import courses

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and so would every command that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

_switch = courses.Switch()


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # xdist's workers inherit the folder
        scratch = os.environ[courses.SCRATCH] = tempfile.mkdtemp(prefix="bayesbook-tests-")
        config.add_cleanup(lambda: shutil.rmtree(scratch, ignore_errors=True))


def pytest_collectstart(collector):
    if isinstance(collector, pytest.Module):
        _switch.to_course_of(collector.path)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _switch.to_course_of(item.path)


@pytest.fixture(scope="session")
def program():
    """Finds a program on PATH."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            lacking(f"{names[0]} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def landlock():
    from bayesbook.batch.runner import sandbox

    if not sandbox.available():
        lacking("this system has no Landlock")


def lacking(what):
    """Skips the test, except in CI, where it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@pytest.fixture
def browser(program):
    """Not shared between tests: Playwright's event loop would get in the way of kernels."""
    from playwright.sync_api import sync_playwright

    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()
