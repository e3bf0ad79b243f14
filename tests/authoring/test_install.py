"""The public tree, built and installed by pip, used far from the master in an ASCII locale."""

import ast
import json
import os
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from bayesbook import catalogue
from bayesbook.authoring.public_tree import public_tree
from bayesbook.locations import PACKAGE
from tests import classroom
from tests.instructor import install_alone

UNIX_ONLY = {"fcntl", "grp", "posix", "pty", "pwd", "resource", "syslog", "termios", "tty"}
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
WORDS = "The prior is worth 4 – naïvely, θ ≈ the raw rate."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Holds only Bayesbook. Its dependencies are those of the interpreter that runs the tests."""
    tree, site = tmp_path_factory.mktemp("tree"), tmp_path_factory.mktemp("site")
    classroom.write_files(tree, public_tree([catalogue.week("week08")]))
    install_alone(tree, site)
    return site


@pytest.fixture
def start(site, tmp_path):
    def start(*arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "bayesbook", *arguments],
            cwd=tmp_path,
            env=os.environ | ASCII | {"PYTHONPATH": str(site), "HOME": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


def test_check_and_feedback_need_no_masters(start, tmp_path):
    answers = classroom.solutions("week08") | {"bikers_words": f'bikers_words = "{WORDS}"'}
    book = json.dumps(classroom.notebook("week08", answers), ensure_ascii=False)
    (tmp_path / "student01.ipynb").write_text(book, encoding="utf-8")

    printed, _ = start("check", "student01.ipynb", "--json").communicate()
    exercises = json.loads(printed)["exercises"].values()
    assert {v["status"] for parts in exercises for v in parts.values()} == {"correct", "noted"}

    start("feedback", "student01.ipynb", "--out", "reports").communicate()
    assert WORDS in (tmp_path / "reports/results.csv").read_text(encoding="utf-8")


def test_lab_serves_just_the_released_weeks(start):
    with start("lab", "mine", "--no-browser") as lab:
        try:
            address = next(line for line in lab.stdout if "http://" in line).split()[-1]
            listing = _when_up(address.replace("/lab?", "/api/contents?"))
        finally:
            lab.terminate()
    names = [entry["name"] for entry in listing["content"] if entry["type"] == "notebook"]
    assert names == [catalogue.week("week08").file]


def _when_up(address):
    for _ in range(240):
        try:
            return json.load(build_opener(ProxyHandler({})).open(address))
        except OSError:
            time.sleep(0.25)
    pytest.fail("JupyterLab did not start")


@pytest.mark.parametrize("command", ["build", "publish out", "leaks", "export solutions out"])
def test_author_commands_say_what_they_need(start, tmp_path, command):
    process = start(*command.split())
    _, said = process.communicate()
    assert process.returncode == 1
    assert "solutions_private/" in said and said.count("\n") == 1
    assert not (tmp_path / "out").exists()


def test_no_module_imports_anything_unix_only_as_it_loads():
    for path in PACKAGE.rglob("*.py"):
        for statement in ast.parse(path.read_text(encoding="utf-8")).body:
            match statement:
                case ast.Import(names):
                    assert not {alias.name for alias in names} & UNIX_ONLY, path
                case ast.ImportFrom(module):
                    assert module not in UNIX_ONLY, path
