"""Sharing a command's work between processes."""

import os
import subprocess
import sys

import pytest

from bayesbook.processes import meanwhile, shared_out

FAILING_EARLY = """
import time
from bayesbook.processes import shared_out
try:
    list(shared_out(time.sleep, [-1, 600, *[1] * 500], processes=2))
except ValueError as error:
    print(error)
"""


@pytest.mark.parametrize(("processes", "at_once"), [(1, 1), (2, 1), (2, 4), (3, 50)])
def test_outcomes_come_in_order(processes, at_once):
    assert list(shared_out(abs, range(0, -21, -1), processes, at_once)) == list(range(21))


def test_an_error_ends_the_other_work_and_prints_nothing_of_its_own():
    done = subprocess.run([sys.executable, "-c", FAILING_EARLY], capture_output=True, timeout=120)
    assert (b"non-negative" in done.stdout, done.stderr) == (True, b"")


@pytest.mark.parametrize("is_shared", [True, False])
def test_work_done_meanwhile_needs_no_pickling(is_shared):
    with meanwhile(lambda: os.getpid(), is_shared) as outcome:
        assert (outcome() != os.getpid()) == (is_shared and sys.platform == "linux")


def test_an_error_in_work_done_meanwhile_is_raised():
    with pytest.raises(ZeroDivisionError), meanwhile(lambda: 1 / 0, is_shared=True) as outcome:
        outcome()
