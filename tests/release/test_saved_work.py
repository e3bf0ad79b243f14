"""Work saved with release 0.1.0 keeps the verdicts that it had then.

`saved.tar.xz` holds that release's notebooks: each week worked and mistaken, a review sheet,
practice cells, and every exercise on four seeds. All carry their stamps, so a problem that has
changed shows here as an `error`. `verdicts.csv` lists every answer that was not blank. Never
regenerate these files: students hold copies just like them.
"""

import csv
import json
import shutil
import subprocess
import sys
import tarfile
from collections import defaultdict
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from bayesbook.student.record import Record

HERE = Path(__file__).parent


def bayesbook(*arguments):
    command = [sys.executable, "-m", "bayesbook", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def verdicts_in(path, owner):
    verdicts = defaultdict(dict)
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            verdicts[row[owner]][row["part"]] = row["status"], row["mistake"]
    return verdicts


PINNED = verdicts_in(HERE / "verdicts.csv", "notebook")
PRACTICE = [name for name in PINNED if name.startswith("practice")]


def assert_kept(name, today):
    assert {part: today.get(part) for part in PINNED[name]} == PINNED[name]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    with tarfile.open(HERE / "saved.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def results(saved, tmp_path_factory):
    out = tmp_path_factory.mktemp("feedback") / "out"
    bayesbook("feedback", saved / "notebooks", "--out", out)
    return verdicts_in(out / "results.csv", "student")


@pytest.fixture
def own_folder(tmp_path):
    (tmp_path / ".bayesbook").mkdir()
    return tmp_path


@pytest.mark.parametrize("name", [name for name in PINNED if name not in PRACTICE])
def test_feedback_gives_a_saved_notebook_the_same_verdicts(name, results):
    assert_kept(name, results[name])


def test_check_gives_a_saved_review_sheet_the_same_verdicts(saved):
    report = json.loads(bayesbook("check", saved / "notebooks/review_final.ipynb", "--json"))
    parts = (part for exercise in report["exercises"].values() for part in exercise.items())
    assert_kept("review_final", {name: (v["status"], v["mistake"] or "") for name, v in parts})


def test_saved_practice_cells_get_the_same_verdicts_in_a_kernel(saved, own_folder):
    book = nbformat.read(saved / "practice.ipynb", 4)
    NotebookClient(book, timeout=300, resources={"metadata": {"path": str(own_folder)}}).execute()
    tries = {f"practice_{each.seed}": each for each in Record(own_folder).attempts()}
    assert list(tries) == PRACTICE
    for name, each in tries.items():
        statuses = each.statuses.items()
        assert_kept(name, {part: (s, each.mistakes.get(part, "")) for part, s in statuses})


def test_a_saved_progress_file_opens_whole(own_folder):
    before = bayesbook("progress", own_folder)
    shutil.copy(HERE / "progress.jsonl", own_folder / ".bayesbook")
    lines = (HERE / "progress.jsonl").read_text(encoding="utf-8").splitlines()
    fields = "notebook", "exercise", "seed", "statuses", "mistakes"
    read = [[getattr(each, field) for field in fields] for each in Record(own_folder).attempts()]
    assert read == [[json.loads(line)[field] for field in fields] for line in lines]
    after = bayesbook("progress", own_folder)
    assert "Beta-Binomial" in after
    assert "Beta-Binomial" not in before
