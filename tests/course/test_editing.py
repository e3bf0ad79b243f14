"""An author edits a copy of the master, following docs/author.md."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from bayesbook import catalogue
from bayesbook.locations import ROOT
from tests import classroom

# Renamed, in case the example has been added to the course itself.
MANUAL = (ROOT / "docs/author.md").read_text(encoding="utf-8").replace("seedlings", "sowing")
DECLARATION = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]
SOLUTION = re.search(r"````markdown\n(.*?)````", MANUAL, re.S)[1]
WEEK = catalogue.week("week04")


class Copy:
    def __init__(self, root):
        self.root, self.course = root, root / "src/bayesbook/course"
        for folder in ("src", "solutions_private", "notebooks", "autograder"):
            shutil.copytree(ROOT / folder, root / folder)
        shutil.copy(ROOT / "course.toml", root)

    def add_example(self):
        (self.course / "exercises/sowing.py").write_text(DECLARATION, encoding="utf-8")
        with next(self.root.glob("solutions_private/week04_*")).open("a", encoding="utf-8") as file:
            file.write(f"\n{SOLUTION}")

    def edit(self, module, old, new):
        text = (self.course / module).read_text(encoding="utf-8")
        assert old in text
        (self.course / module).write_text(text.replace(old, new), encoding="utf-8")

    def python(self, *arguments):
        environment = os.environ | {"PYTHONPATH": str(self.root / "src")}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=self.root, env=environment, capture_output=True, encoding="utf-8"
        )

    def build(self):
        return self.python("-m", "bayesbook", "build", "week04")


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_the_manuals_example_builds_and_earlier_work_still_checks(copy):
    saved = classroom.notebook("week04", classroom.solutions("week04"))
    classroom.write_files(copy.root, {"mine.ipynb": classroom.saved(saved)})
    copy.add_example()

    assert copy.build().stderr == ""
    assert "sowing_next = ..." in (copy.root / "notebooks" / WEEK.file).read_text("utf-8")

    report = json.loads(copy.python("-m", "bayesbook", "check", "mine.ipynb", "--json").stdout)
    statuses = {
        e: {v["status"] for v in parts.values()} for e, parts in report["exercises"].items()
    }
    assert "sowing" not in statuses
    assert set().union(*statuses.values()) == {"correct", "noted"}


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("exercises/sowing.py", "topics.BETA_BINOMIAL", "topics.BETA"),
        ("exercises/sowing.py", "return prior.mean()", "return prior.mean("),
        ("exercises/sowing.py", "return prior.mean()", "return prior.average()"),
        ("cases.py", "BIKE = Survey(Beta(", "BIKE = Survey(Beta(-"),
    ],
)
def test_an_error_in_an_authors_code_is_one_line_that_says_where(copy, module, old, new):
    copy.add_example()
    copy.edit(module, old, new)
    source = (copy.course / module).read_text(encoding="utf-8")
    line = source[: source.index(new)].count("\n") + 1
    said = copy.build().stderr
    assert f"course/{module}, line {line}: " in said.splitlines()[-1]
    assert "Traceback" not in said and ".md" not in said


def test_the_manuals_solution_is_in_no_archive(program):
    """Otherwise the leak guard would stop an author who had followed the manual."""
    command = [program("git"), "check-attr", "export-ignore", "docs/author.md"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split()[-1] == "set"
