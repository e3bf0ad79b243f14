import csv
import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.batch import intake
from bayesbook.batch.output import output_folder, page_names
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.errors import UserError
from tests.classroom import read_files, write_files


def publish(root, files, command="feedback"):
    with output_folder(root, command) as folder:
        for name, text in files.items():
            folder.write(name, text)


def visible(root):
    return {name: data for name, data in read_files(root).items() if not name.startswith(".")}


def test_a_rerun_drops_its_own_stale_pages_and_nothing_else(tmp_path):
    publish(tmp_path, {"index.html": "old", "students/a.html": "a"})
    write_files(tmp_path, {"students/notes.html": b"mine"})
    publish(tmp_path, {"index.html": "new"})
    assert visible(tmp_path) == {"index.html": b"new", "students/notes.html": b"mine"}


def test_a_file_that_it_did_not_write_is_never_replaced(tmp_path):
    publish(tmp_path, {"index.html": "boxes"}, command="checklist")
    before = read_files(tmp_path)
    with pytest.raises(UserError, match=r"index\.html is in the way"):
        publish(tmp_path, {"results.csv": "", "index.html": "new"})
    assert read_files(tmp_path) == before


def test_an_interrupted_run_changes_nothing(tmp_path):
    publish(tmp_path / "old", {"index.html": "old"})
    before = sorted(tmp_path.rglob("*")), read_files(tmp_path)
    for root in (tmp_path / "old", tmp_path / "new"):
        with pytest.raises(KeyboardInterrupt), output_folder(root, "feedback") as folder:
            folder.write("index.html", "half")
            raise KeyboardInterrupt
    assert (sorted(tmp_path.rglob("*")), read_files(tmp_path)) == before


WAITING_RUN = """
import pathlib, sys
from bayesbook.batch.output import output_folder
with output_folder(pathlib.Path(sys.argv[1]), "feedback") as folder:
    folder.write("index.html", "half")
    print(flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_a_second_run_stops_and_one_that_is_ended_blocks_nobody(tmp_path, ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WAITING_RUN, tmp_path], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(UserError, match="Another run"):
            publish(tmp_path, {"index.html": "second"})
        getattr(first, ending)()
        first.wait()
    assert ending == "kill" or not any(tmp_path.iterdir())
    publish(tmp_path, {"index.html": "third"})
    assert {path.name for path in tmp_path.iterdir()} == {".bayesbook-feedback.json", "index.html"}


def test_a_manifest_cannot_delete_outside_its_folder(tmp_path):
    listed = json.dumps(["../mine.txt", str(tmp_path / "mine.txt")]).encode()
    write_files(tmp_path, {"mine.txt": b"mine", "out/.bayesbook-feedback.json": listed})
    publish(tmp_path / "out", {"index.html": ""})
    assert (tmp_path / "mine.txt").exists()


@pytest.mark.parametrize("out", [".", "out"])
def test_reports_inside_an_input_are_not_submissions(tmp_path, out):
    write_files(tmp_path, {"s01.ipynb": b""})
    publish(tmp_path / out, {"index.html": "", "students/s01.html": ""})
    assert [s.label for s in intake.collect([tmp_path], intake.File.read)] == ["s01.ipynb"]


@given(
    st.sets(st.text() | st.sampled_from(["a", "A", "..", "../a", "a/b", "a_b", "CON", "é" * 300]))
)
def test_page_names_are_safe_and_distinct(students):
    names = page_names(students).values()
    assert len({name.casefold() for name in names}) == len(students)
    for name in names:
        folder, file = name.split("/")
        assert folder == "students"
        assert len(file.encode()) < 255
        assert not file.startswith((".", "CON."))
        assert not set(file) & set('\\:*?"<>|#%\0')


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" \n@SUM(A1)", "' \n@SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("\0=1", "' =1"),
        ("-0.25", "-0.25"),
        ('θ, "so"\nthen', 'θ, "so"\nthen'),
        (None, ""),
    ],
)
def test_a_cell_stays_text(text, cell):
    data = "".join(csv_lines([[text, "next"]])).encode()
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [[cell, "next"]]
