"""What a notebook can see of the TA and of the rest of the class, and what it leaves behind."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import uuid

import psutil
import pytest

from bayesbook.batch.runner import Runner, sandbox
from bayesbook.errors import UserError
from bayesbook.locations import ROOT
from tests.batch.runner.notebooks import CLINIC, MEAN, job, reported, reporting, statuses
from tests.courses import REPOSITORY

needs_sandbox = pytest.mark.usefixtures("landlock")

TRY = """
import os, socket
def refused(action, *arguments):
    try:
        action(*arguments)
    except PermissionError:
        return True
"""
UNSEEDED = reporting(
    "[np.random.rand(), np.random.default_rng().random(), stats.norm.rvs(), Beta(2, 3).rvs(),"
    " random.random(), hash('text')]",
    "import random",
)


@pytest.mark.parametrize("name", ["", "solutions_private", "tests", ".git", "pyproject.toml"])
def test_the_checkout_cannot_be_read(run, name):
    path = (REPOSITORY if name == ".git" else ROOT) / name  # The fixture course has no history.
    if not path.exists():
        pytest.skip(f"this checkout has no {name}")
    assert reported(run(reporting(f"refused(os.open, {str(path)!r}, 0)", TRY))) == "True"


def test_the_scratch_folders_of_others_cannot_be_listed(run):
    assert reported(run(reporting("refused(os.listdir, '..')", TRY))) == "True"


def test_the_network_is_closed(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        probe = f"refused(socket.create_connection, {listener.getsockname()})"
        assert reported(run(reporting(probe, TRY))) == "True"


def test_nothing_carries_over_to_the_next_notebook(run):
    run(job("np.left_behind = 1\nopen('left_behind', 'w').close()"))
    probe = "hasattr(np, 'left_behind') or os.listdir()"
    assert reported(run(reporting(probe, "import os"))) == "[]"


def test_a_worker_holds_one_socket_its_log_of_steps_and_no_other_file(run):
    listing = "import os, stat\nopened = [n for n in range(3, 64) if os.path.exists(n)]"
    probe = "kinds = sorted(stat.S_ISSOCK(os.fstat(n).st_mode) for n in opened)"
    assert reported(run(reporting("kinds", listing, probe))) == "[False, True]"


def holds(process, secret):
    """Whether `secret` is anywhere in a process's writable memory."""
    with open(f"/proc/{process.pid}/mem", "rb") as memory:  # noqa: PTH123
        for region in process.memory_maps(grouped=False):
            if region.perms.startswith("rw"):
                start, end = (int(address, 16) for address in region.addr.split("-"))
                if secret.encode() in os.pread(memory.fileno(), end - start, start):
                    return True
    return False


@needs_sandbox
def test_workers_are_forked_from_processes_that_hold_no_secrets(monkeypatch):
    of_the_ta, of_a_student = uuid.uuid4().hex, uuid.uuid4().hex
    monkeypatch.setenv("API_TOKEN", of_the_ta)
    before = set(psutil.Process().children())
    with Runner(jobs=1) as runner:
        (result,) = runner.run([reporting(repr(of_a_student))])
        assert reported(result) == of_a_student
        (server,) = set(psutil.Process().children()) - before
        for process in (server, *server.children()):
            assert holds(process, "PYTHONHASHSEED")
            assert not holds(process, of_the_ta)
            assert not holds(process, of_a_student)


def test_a_system_without_confinement_is_refused(monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    with pytest.raises(UserError, match=r"WSL.*--no-sandbox"), Runner():
        pass


def test_unseeded_numbers_are_the_same_in_every_worker(runner):
    assert len(set(map(reported, runner.run([UNSEEDED] * 4)))) == 1


def test_without_a_sandbox_there_is_no_fork_and_results_are_the_same(run, monkeypatch):
    expected = run(UNSEEDED)
    for unix_only in ("os.fork", "socket.send_fds", "socket.socketpair"):
        monkeypatch.delattr(unix_only)
    with Runner(jobs=2, cell_timeout=2, sandbox=False) as runner:
        same, hung = runner.run([UNSEEDED, job(MEAN, "while True: pass", CLINIC)])
    assert same == expected
    assert statuses(hung, "bikers_mean", "clinic_mean") == ["correct", "correct"]
    assert "time limit" in hung.notes[0]


def test_without_a_sandbox_a_notebooks_own_processes_are_ended():
    start = (
        "import subprocess, sys\nsleeper = [sys.executable, '-c', 'import time; time.sleep(60)']"
    )
    with Runner(jobs=1, sandbox=False) as runner:
        (result,) = runner.run([reporting("subprocess.Popen(sleeper).pid", start)])
    wait_until(lambda: not is_alive(int(reported(result))))


COORDINATOR = """
import json, sys
from bayesbook.batch.runner import Runner
from tests.courses import REPOSITORY
from tests.batch.runner.notebooks import job

with Runner(jobs=2, cell_timeout=600, sandbox=json.loads(sys.argv[1])) as runner:
    list(runner.run([job("open('begun', 'w').close()\\nwhile True: pass")] * 8))
"""


@pytest.mark.parametrize(
    ("confined", "ending"),
    [
        (True, signal.SIGINT),
        (True, signal.SIGKILL),
        (False, signal.SIGINT),
    ],
)
def test_an_interrupted_batch_leaves_nothing(tmp_path, confined, ending, request):
    if confined:
        request.getfixturevalue("landlock")
    command = [sys.executable, "-c", COORDINATOR, json.dumps(confined)]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with psutil.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as coordinator:
        try:
            wait_until(lambda: len(list(tmp_path.glob("*/*/begun"))) == 2)
            family = coordinator.children(recursive=True)
        finally:
            coordinator.send_signal(ending)
        coordinator.wait(30)
    wait_until(lambda: not any(is_alive(process.pid) for process in family))
    assert list(tmp_path.iterdir()) == []


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 45
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
