import gzip
import io
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook import catalogue
from bayesbook.batch.intake import File, TooLarge, Unreadable
from bayesbook.batch.notebook_file import read_job, read_upload
from bayesbook.errors import UserError
from bayesbook.notebook.begun import answers_begun
from bayesbook.notebook.recognition import NotWorkbook
from tests.classroom import notebook, of_code, saved


def stripped(week, metadata, set_up):
    book = notebook(week)
    if not metadata:
        book["metadata"] = {}
    if not set_up:
        book["cells"] = [cell for cell in book["cells"] if "= start(" not in cell["source"]]
    return book


@pytest.mark.parametrize("week", catalogue.weeks())
@pytest.mark.parametrize(("metadata", "set_up"), [(False, True), (True, False), (False, False)])
def test_an_untouched_week_is_recognised_by_what_is_left_and_is_blank(week, metadata, set_up):
    job = read_job(saved(stripped(week, metadata, set_up)))
    assert job.sheet.name == week
    assert answers_begun(job) == set()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_way_it_was_saved_changes_nothing(encoding):
    book = notebook("week08", {"bikers_mean": "bikers_mean = 0.25  # θ\n"})
    clean = read_job(saved(book))
    clean = replace(clean, cells=tuple(cell._replace(id="") for cell in clean.cells))
    for cell in book["cells"]:
        cell["source"] = cell["source"].replace("\n", "\r\n").splitlines(keepends=True)
        del cell["id"], cell["metadata"]
    assert read_job(json.dumps(book, ensure_ascii=False).encode(encoding)) == clean


@pytest.mark.parametrize(
    "source", ["bikers_mean = 0.25", "bikers_mean <- 0.25", "bikers_mean = ...0.25"]
)
def test_any_try_at_an_answer_is_not_blank(source):
    job = read_job(saved(notebook("week08", {"bikers_mean": source})))
    assert answers_begun(job) == {"bikers_mean"}


def test_a_review_sheet_brings_its_seeds():
    set_up = (
        "from bayesbook import start\ng = start(\n 'review', seeds={'bikers': 17,\n'clinic': 3})"
    )
    sheet = read_job(saved(of_code(set_up))).sheet
    assert (sheet.name, sheet.seeds) == ("review", {"bikers": 17, "clinic": 3})


def test_a_review_sheet_without_its_seeds_is_not_marked_as_a_week():
    book = stripped("week08", metadata=True, set_up=False)
    book["metadata"]["bayesbook"]["workbook"] = "review"
    with pytest.raises(NotWorkbook):
        read_job(saved(book))


@pytest.mark.parametrize(
    "sources",
    [
        ["import otter\ngrader = otter.Notebook()", "x = 1", 'grader.check("q1")'],
        ["model_data = 1", "model_prior = 2", "model_likelihood = 3"],
        ["from bayesbook import Beta", "model_prior = Beta(1, 1)"],
        ['timer.start("week08")'],
        ['from bayesbook import start\nstart("week99")'],
        [],
    ],
)
def test_someone_elses_notebook_is_refused(sources):
    with pytest.raises(NotWorkbook):
        read_job(saved(of_code(*sources)))


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b'{"cells": [{"sou', b"[1]", b"[" * 100_000])
def test_what_is_not_a_notebook_is_unreadable(data):
    with pytest.raises(Unreadable):
        read_job(data)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.ipynb", b'{"cells": [\n<<<<<<< HEAD\n=======\n>>>>>>> main\n]}', "conflict marks"),
        ("a.ipynb", b"\n<!DOCTYPE html><html>", "a web page"),
        ("a.ipynb", b"%PDF-1.7", "a PDF"),
        ("a.tar.gz", gzip.compress(b"work", mtime=0), "tar.gz archive"),
        ("a.html", b"<html>", "a web page"),
    ],
)
def test_the_cause_is_named(name, data, cause):
    with pytest.raises(UserError, match=cause):
        read_upload(File((name,), name, len(data), lambda: io.BytesIO(data)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: saved(of_code(*["1"] * 5001)),
        lambda: saved(of_code("1" * 1_000_001)),
        lambda: b'{"cells": [' + b"[]," * 2_100_000 + b"[]]}",
    ],
)
def test_limits(make):
    with pytest.raises(TooLarge, match=r"limit|millions"):
        read_job(make())


KEYS = ["cells", "cell_type", "source", "metadata", "bayesbook", "workbook", "seeds", "bikers"]
documents = st.recursive(
    st.none() | st.integers() | st.sampled_from(["code", "week08", "bikers_mean = 1"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
)


@given(st.lists(documents), documents)
def test_any_json_gives_a_job_or_a_plain_error(cells, metadata):
    with suppress(UserError):
        job = read_job(saved({"cells": cells, "metadata": {"bayesbook": metadata}}))
        assert all(isinstance(cell.source, str) for cell in job.cells)
