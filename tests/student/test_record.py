import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.marking.verdict import Status
from bayesbook.student.record import Attempt, Record

WRITER = """
import pathlib, sys
from bayesbook.student.record import Attempt, Record
record = Record(pathlib.Path(sys.argv[1]))
for seed in range(1000):
    record.add(Attempt(sys.argv[2], "bikers", seed, {"bikers_mean": "correct"}, {}))
"""


def attempt(seed, status=Status.INCORRECT):
    return Attempt("week08", "bikers", seed, {"bikers_mean": status}, {})


def test_blank_and_repeated_checks_add_nothing(tmp_path):
    record = Record(tmp_path)
    for each in (attempt(1, Status.BLANK), attempt(2), attempt(None), attempt(2)):
        record.add(each)
    assert Record(tmp_path).attempts() == [attempt(2), attempt(None)]


def test_a_subfolder_shares_the_record_and_git_ignores_it(tmp_path):
    Record(tmp_path).add(attempt(1))
    assert Record.nearest(tmp_path / "old" / "drafts").attempts() == [attempt(1)]
    assert (tmp_path / ".bayesbook" / ".gitignore").read_text() == "*\n"


def test_two_writers_lose_nothing(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, name]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len({(each.notebook, each.seed) for each in Record(tmp_path).attempts()}) == 2000


def test_a_line_torn_anywhere_costs_only_itself(tmp_path):
    record = Record(tmp_path)
    record.add(attempt(1))
    line = record.path.read_bytes()
    for cut in range(len(line) - 1):
        record.path.write_bytes(line + line[:cut])
        Record(tmp_path).add(attempt(2))
        assert record.attempts() == [attempt(1), attempt(2)]


@given(damage=st.binary())
def test_damage_is_skipped(tmp_path_factory, damage):
    record = Record(tmp_path_factory.mktemp("mine"))
    record.add(attempt(1))
    record.path.write_bytes(record.path.read_bytes() + damage)
    record.add(attempt(2))
    assert record.attempts() == [attempt(1), attempt(2)]


@pytest.mark.parametrize(
    ("old", "new"),
    [('"format":1', '"format":2'), ('"incorrect"', "[]"), ('"seed":1', '"seed":[]')],
)
def test_a_line_of_another_shape_is_skipped(tmp_path, old, new):
    record = Record(tmp_path)
    record.add(attempt(1))
    record.path.write_text(record.path.read_text().replace(old, new))
    assert record.attempts() == []


def test_a_record_saved_by_a_windows_editor_still_reads(tmp_path):
    record = Record(tmp_path)
    record.add(attempt(1))
    record.path.write_text(record.path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert record.attempts() == [attempt(1)]
