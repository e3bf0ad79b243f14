"""The sandbox on its own, in a small process, as root and as an ordinary user."""

import json
import os
import platform
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from bayesbook.batch.runner import scratch
from bayesbook.batch.runner.sandbox import paths, syscalls

pytestmark = pytest.mark.usefixtures("landlock")

PROBE = """
import ctypes, fcntl, json, mmap, os, resource, signal, socket, subprocess, sys, threading
from bayesbook.batch.runner import sandbox

user, attempts, known = json.loads(sys.argv[1])
if user:
    os.setgid(user)
    os.setuid(user)
os.chdir(known["scratch"])
sandbox.confine([known["library"]], known["scratch"])
refused = {}
for name, code in attempts.items():
    try:
        exec(code, globals() | known)
        refused[name] = False
    except (PermissionError, ValueError):
        refused[name] = True
print(json.dumps(refused))
"""
FORBIDDEN = {
    "read a file": "open(secret).read()",
    "list a folder": "os.listdir(os.path.dirname(secret))",
    "write outside": "open(secret + '.new', 'w')",
    "delete": "os.remove(secret)",
    "move": "os.rename(secret, 'mine')",
    "link": "os.link(secret, 'mine')",
    "symlink": "os.symlink(secret, 'mine')",
    "change a mode": "os.chmod(secret, 0o600)",
    "change a time": "os.utime(secret, (0, 0))",
    "write a library": "open(library + '/module.py', 'a')",
    "truncate": "os.truncate(library + '/module.py', 0)",
    "truncate by opening": "os.open(library + '/module.py', os.O_RDONLY | os.O_TRUNC)",
    "truncate with no access": "os.open(library + '/module.py', 3 | os.O_TRUNC)",
    "read an environment": "open(f'/proc/{bystander}/environ').read()",
    "tcp": "socket.socket().connect(('127.0.0.1', port))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM)",
    "unix socket": "socket.socket(socket.AF_UNIX)",
    "signal": "os.kill(bystander, signal.SIGTERM)",
    "signal through a file": "fcntl.fcntl(1, fcntl.F_SETOWN, bystander)",
    "limit another": "resource.prlimit(bystander, resource.RLIMIT_CPU, (1, 1))",
    "slow another": "os.setpriority(os.PRIO_PROCESS, bystander, 19)",
    "change a limit": "resource.setrlimit(resource.RLIMIT_NOFILE, (8, 8))",
    "fork": "os.fork() or os._exit(0)",
    "start a program": "os.execv(sys.executable, ['python', '-V'])",
    "leave the session": "os.setsid()",
    "hide memory": "os.memfd_create('hidden')",
    "share a mapping": "mmap.mmap(-1, 4096)",
}
PERMITTED = {
    "read a library": "open(library + '/module.py').read()",
    "use the scratch folder": "os.mkdir('a'); open('a/b', 'w').write('c'); os.rename('a/b', 'a/d')",
    "thread": "t = threading.Thread(target=int); t.start(); t.join()",
    "signal itself": "os.kill(os.getpid(), 0)",
    "read a limit": "resource.getrlimit(resource.RLIMIT_AS)",
}


@pytest.mark.parametrize("user", [0, 65534], ids=["as it is", "ordinary user"])
def test_only_harmless_things_are_allowed(user):
    if user and os.getuid():
        pytest.skip("the other case already runs as an ordinary user")
    with (
        tempfile.TemporaryDirectory() as name,
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=user or None) as bystander,
    ):
        top = Path(name)
        for folder in ("scratch", "library"):
            (top / folder).mkdir()
        for file in ("secret", "library/module.py"):
            (top / file).write_text("kept", encoding="utf-8")
        for path in (top, *top.rglob("*")) if user else ():
            os.chown(path, user, user)
        known = {name: str(top / name) for name in ("scratch", "library", "secret")}
        known |= {"bystander": bystander.pid, "port": listener.getsockname()[1]}
        task = json.dumps([user, FORBIDDEN | PERMITTED, known])

        refused = json.loads(subprocess.check_output([sys.executable, "-c", PROBE, task]))

        assert refused == dict.fromkeys(FORBIDDEN, True) | dict.fromkeys(PERMITTED, False)
        assert bystander.poll() is None
        assert (top / "library/module.py").read_text(encoding="utf-8") == "kept"


@pytest.mark.parametrize(
    ("machine", "header"),
    [("x86_64", "x86_64-linux-gnu/asm/unistd_64.h"), ("aarch64", "asm-generic/unistd.h")],
)
def test_system_call_numbers_are_the_kernels(machine, header):
    path = Path("/usr/include", header)
    if not path.exists():
        pytest.skip(f"there are no {machine} headers on this {platform.machine()} system")
    defined = re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text(encoding="utf-8"))
    numbers = {name: int(number) for name, number in defined}
    numbers.setdefault("newfstatat", numbers.get("fstatat"))
    column = syscalls.MACHINES.index(machine)
    ours = {name: row[column] for name, row in syscalls.ALLOWED.items()}
    assert ours == {name: numbers.get(name) for name in ours}


def test_a_private_folder_is_cut_out_of_an_allowed_one(tmp_path, monkeypatch):
    libraries = tmp_path.resolve() / "site-packages"
    for folder in ("numpy", "class/inputs", "class/other"):
        (libraries / folder).mkdir(parents=True)
    (libraries / "shortcut").symlink_to(libraries / "class/inputs")
    monkeypatch.syspath_prepend(libraries)

    readable = paths.readable_paths([libraries / "class/inputs"])

    inside = [path for path in map(Path, readable) if path.is_relative_to(libraries)]
    assert inside == [libraries / "class/other", libraries / "numpy"]


def test_a_scratch_folder_of_any_depth_is_measured_and_removed(tmp_path, monkeypatch):
    with scratch.scratch_folder(tmp_path) as folder, monkeypatch.context() as patch:
        patch.chdir(folder)
        assert not scratch.overfull(folder)
        for _ in range(1500):
            os.mkdir("deep", 0o300)  # noqa: PTH102
            os.chdir("deep")
        assert scratch.overfull(folder)
    assert not folder.exists()
