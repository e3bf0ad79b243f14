"""Two students install weeks 0 to 4, answer, and update to week 5 and a typo fixed in week 4.

One pastes the README's line, and gets an archive with uv. The other uses pip and git.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bayesbook import catalogue
from tests import classroom
from tests.install.hosts import ENVIRONMENT, UV, Master, Python, run, serving, set_address

pytestmark = pytest.mark.slow

WEEKS = list(catalogue.weeks().values())
GIT = "git", "-c", "user.name=Staff", "-c", "user.email=staff@example.org"


class Student:
    def __init__(self, home, command):
        home.mkdir()
        self.home, self.command, self.folder = home, command, home / "my-workbook"
        self.variables = {
            "HOME": home,
            "PATH": f"{Path(UV).parent}:/usr/bin:/bin",
            "UV_CACHE_DIR": run(UV, "cache", "dir").stdout.strip(),
            "BROWSER": "true",
        }

    def bayesbook(self, *arguments, **options):
        return run(self.command, *arguments, cwd=self.home, **options, **self.variables)

    def start_and_stop(self, line):
        environment = ENVIRONMENT | {name: str(value) for name, value in self.variables.items()}
        # With `exec`, the process that is ended is the server itself.
        command = ["sh", "-c", line.replace("&& ", "&& exec ")]
        options = {"cwd": self.home, "env": environment, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **options) as lab:
            try:
                assert any("http://" in said for said in lab.stdout)
            finally:
                lab.terminate()

    def answer(self):
        for sheet in WEEKS[:5]:
            book = json.loads((self.folder / sheet.file).read_bytes())
            for cell in book["cells"]:
                cell["source"] = classroom.solutions(sheet.name).get(cell["id"], cell["source"])
            (self.folder / sheet.file).write_bytes(classroom.saved(book))

    def cells(self, sheet):
        cells = json.loads((self.folder / sheet.file).read_bytes())["cells"]
        return {cell["id"]: "".join(cell["source"]) for cell in cells}


def test_install_answer_and_update(tmp_path, program):
    program("git")
    public, repository = tmp_path / "public", tmp_path / "repository"
    with serving(tmp_path / "served") as server:
        master = Master(tmp_path / "master", address=f"{server.url}/book.zip")

        def release(weeks, sentence):
            master.add_to_lesson("week04", sentence)
            master.bayesbook("publish", public, "--weeks", weeks)
            shutil.make_archive(tmp_path / "served" / "book", "zip", tmp_path, public.name)
            shutil.copytree(public, repository, dirs_exist_ok=True)
            set_address(repository, f"git+{repository.as_uri()}")
            for step in (["init"], ["add", "--all"], ["commit", "--message", weeks]):
                run(*GIT, *step, cwd=repository)

        release("0-4", "Here is a tpyo.")
        by_uv = Student(tmp_path / "first", tmp_path / "first/.local/bin/bayesbook")
        readme = (public / "README.md").read_text(encoding="utf-8")
        line = re.search(r"```sh\n(.*uv tool install .*)", readme)[1]
        by_uv.start_and_stop(line.replace("--python 3.13", f"--python {sys.executable}"))

        python = Python(tmp_path / "env")
        python.install("pip", "-r", public / "pyproject.toml")  # by uv, only because it is quick
        run(python.path, "-m", "pip", "install", f"git+{repository.as_uri()}")
        by_pip = Student(tmp_path / "second", python.folder / "bin/bayesbook")
        by_pip.start_and_stop(f"true && {by_pip.command} lab --no-browser")

        students = by_uv, by_pip
        for student in students:
            student.answer()
        first = by_uv.bayesbook("--version").stdout

        release("0-5", "Here is a typo.")
        server.requests.clear()
        by_uv.start_and_stop(f"true && {by_uv.command} lab --no-browser")
        assert server.requests == []
        said = python.bayesbook("check", public / "notebooks" / WEEKS[5].file, check=False).stderr
        assert "bayesbook update" in said

        for student in students:
            news = student.bayesbook("update").stdout
            assert "Updated week04: 1 cell with new text" in news and "Added week05" in news
            assert student.bayesbook("--version").stdout > first
            files = sorted(path.name for path in student.folder.glob("*.ipynb"))
            assert files == [sheet.file for sheet in WEEKS[:6]]
            for sheet in WEEKS[:5]:
                assert classroom.solutions(sheet.name).items() <= student.cells(sheet).items()
            text = "".join(student.cells(WEEKS[4]).values())
            assert "Here is a typo." in text and "tpyo" not in text
        assert not list(by_uv.home.rglob("site-packages/playwright"))
        assert "You have the newest version" in by_uv.bayesbook("update").stdout

    offline = by_uv.bayesbook("update", check=False)
    assert offline.returncode == 1 and "could not be fetched" in offline.stderr
    report = by_uv.bayesbook("check", by_uv.folder / WEEKS[4].file, "--json").stdout
    parts = [part for parts in json.loads(report)["exercises"].values() for part in parts.values()]
    assert {part["status"] for part in parts} <= {"correct", "noted"}
