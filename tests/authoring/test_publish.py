"""`bayesbook publish`, run in a small copy of the master so that leaks can be planted there."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bayesbook import catalogue
from bayesbook.authoring.allowed import TREE_MARKER
from bayesbook.authoring.leaks.archives import distributions
from bayesbook.authoring.publish import publish
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS, NOTEBOOKS, ROOT
from tests import classroom, courses

WEEK8 = catalogue.week("week08").file


def git(folder, *arguments):
    identity = ["-c", "user.name=staff01", "-c", "user.email=staff01@example.org"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit_all(folder):
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Save")


def bayesbook(master, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "bayesbook", *arguments],
        env=os.environ | {"PYTHONPATH": str(master / "src")},
        capture_output=True,
        encoding="utf-8",
    )


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def master(tmp_path):
    """The master with weeks 8 and 15 alone, in a repository of its own."""
    copy = courses.copy_repository(ROOT, tmp_path / "master", ["*/week0[0-2]*"])
    classroom.write_files(copy, {"tests/data/answers.jsonl": b"{}"})
    commit_all(copy)
    return copy


def test_publishing_again_withdraws_weeks_and_keeps_the_repository(master, tmp_path):
    tree = tmp_path / "public"
    (master / "notes.txt").write_text("Not for students.", encoding="utf-8")
    first = bayesbook(master, "publish", tree)
    assert first.returncode == 0, first.stderr
    assert {path.name for path in tree.iterdir()} >= {"README.md", "environment.yml", "src"}
    assert not {".git", "tests", "notes.txt", MASTERS.name} & {p.name for p in tree.iterdir()}
    assert len(list(tree.glob("notebooks/*.ipynb"))) == 2

    (tree / "LICENSE").write_text("Ours.", encoding="utf-8")
    commit_all(tree)
    refused = bayesbook(master, "publish", tree, "--weeks", "0-8")
    assert "would take week15 away" in refused.stderr and list(tree.rglob("week15*"))
    second = bayesbook(master, "publish", tree, "--weeks", "0-8", "--withdraw")
    assert "Withdrawn: week15" in second.stdout, second.stderr
    assert list(tree.rglob("bikers.py")) and not list(tree.rglob("slope.py"))
    assert (tree / ".git/HEAD").exists() and (tree / "LICENSE").exists()
    assert not list(tree.rglob("week15*"))
    assert "week15" not in (tree / "README.md").read_text(encoding="utf-8")
    for files in distributions(tree).values():
        assert any(name.endswith(WEEK8) for name in files)
        assert not any("week15" in name for name in files)


def test_what_was_written_by_hand_in_the_tree_is_never_lost(master, tmp_path):
    tree = tmp_path / "public"
    assert bayesbook(master, "publish", tree, "--weeks", "8").returncode == 0
    edit(tree / "README.md", "\n", "\nOffice hours have moved.\n")
    classroom.write_files(tree, {"LICENSE": b"Theirs."})
    classroom.write_files(master, {"LICENSE": b"Ours."})
    as_on_windows = (tree / "pyproject.toml").read_bytes().replace(b"\n", b"\r\n")
    (tree / "pyproject.toml").write_bytes(as_on_windows)
    before = classroom.read_files(tree)
    refused = bayesbook(master, "publish", tree)
    assert f"by hand in {tree}: README.md, LICENSE. " in refused.stderr
    assert classroom.read_files(tree) == before

    for name in ("README.md", "LICENSE"):
        (tree / name).unlink()
    names_alone = list(json.loads((tree / TREE_MARKER).read_bytes()))
    (tree / TREE_MARKER).write_text(json.dumps(names_alone), encoding="utf-8")
    assert bayesbook(master, "publish", tree).returncode == 0
    assert "week15" in (tree / "README.md").read_text(encoding="utf-8")


def test_planted_leaks_are_each_named_and_nothing_is_written(master, tmp_path):
    edit(
        master / ".gitattributes",
        "/src -export-ignore",
        "/src -export-ignore\n/tests -export-ignore",
    )
    commit_all(master)
    edit(
        master / "src/bayesbook/course/exercises/week08_midterm_synthesis/bikers.py",
        "The posterior's two",
        "7/16. Two",
    )
    edit(master / "README.md", "\n", "\nTry Gamma(23, 6).\n")
    (master / "src/bayesbook/key.txt").write_text("c, a, b", encoding="utf-8")
    (master / "notebooks" / WEEK8).write_bytes(classroom.saved(classroom.notebook("week08", {}, 9)))

    done = bayesbook(master, "publish", tmp_path / "public")
    assert done.returncode == 1
    assert not (tmp_path / "public").exists()
    for leak in (
        "gives away bikers_mean",
        "a saved output",
        "wheel: bayesbook/key.txt: a stray file",
        "sdist: src/bayesbook/key.txt: a stray file",
        "METADATA, line",
        "git archive: tests/data/answers.jsonl: a stray file",
    ):
        assert leak in done.stderr


def test_a_solution_in_an_unlabelled_cell_stops_everything(master, tmp_path):
    edit(next(master.glob("solutions_private/week08*")), ":solves: clinic\n", "")
    done = bayesbook(master, "publish", tmp_path / "public")
    assert done.returncode == 1 and "needs exactly one role" in done.stderr
    assert not (tmp_path / "public").exists()


def test_notebooks_that_are_behind_their_master_are_not_published(master, tmp_path):
    edit(next(master.glob("solutions_private/week08*")), "\n\n", "\n\nA new first line.\n\n")
    done = bayesbook(master, "publish", tmp_path / "public")
    assert done.returncode == 1 and "Run `bayesbook build`" in done.stderr


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"thesis.docx": b"mine"}, "holds something other"),
        ({"README.md": b"mine", "pyproject.toml": b""}, "holds something other"),
        ({TREE_MARKER: b"[]", "notebooks/key.txt": b"mine"}, "key.txt is no part"),
        ({TREE_MARKER: b"{", "README.md": b"mine"}, "damaged"),
    ],
)
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, files, cause):
    classroom.write_files(tmp_path, files)
    with pytest.raises(UserError, match=cause):
        publish(tmp_path, [], [])
    assert classroom.read_files(tmp_path) == files


def test_a_link_is_never_written_through(tmp_path):
    tree = classroom.write_files(tmp_path / "tree", {TREE_MARKER: json.dumps(["src"]).encode()})
    (tree / "src").symlink_to(tmp_path)
    with pytest.raises(UserError, match="src is no part"):
        publish(tree, [], [])


def test_a_repository_that_once_held_solutions_is_refused(tmp_path):
    classroom.write_files(tmp_path, {f"{MASTERS.name}/week08.md": b"worked"})
    commit_all(tmp_path)
    shutil.rmtree(tmp_path / MASTERS.name)
    commit_all(tmp_path)
    with pytest.raises(UserError, match="git history"):
        publish(tmp_path, [], [])


def test_the_masters_own_folders_are_refused():
    with pytest.raises(UserError, match="master's own files"):
        publish(NOTEBOOKS / "public", [], [])
