"""A student's folder, brought from one edition of a week to the next."""

import hashlib
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook import catalogue
from bayesbook.locations import NOTEBOOKS
from bayesbook.updating.cells import is_answer, notebook_bytes, read_to_edit
from bayesbook.updating.editions import FIRST_RELEASE
from bayesbook.updating.hand_out import hand_out
from bayesbook.updating.week import EARLIER, HANDED_OUT, Week
from tests.student.jupyterlab import running_lab

SHEET = catalogue.week("week04")
TODAY = (NOTEBOOKS / SHEET.file).read_bytes()
FIRST, SECOND = (entry for entry in SHEET.exercises if entry.id in ("tally", "portrait"))
NUMBER = SHEET.exercises.index(FIRST) + 1
PART, OTHER_PART = FIRST.parts[0].name, SECOND.parts[0].name
CARD = {"output_type": "display_data", "data": {"text/plain": "a card"}, "metadata": {}}


def cell(book, cell_id):
    return next(each for each in book["cells"] if each.get("id") == cell_id)


def own(source, kind="code"):
    results = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": source, **results}


def insert_after(book, cell_id, new):
    book["cells"].insert(book["cells"].index(cell(book, cell_id)) + 1, new)


def sources(book, kind=None):
    return [each["source"] for each in book["cells"] if kind in (None, each["cell_type"])]


def with_typo(book):
    cell(book, "prose-1")["source"] += "\nA tpyo."


def on_other_numbers(book):
    stamps = book["metadata"]["bayesbook"]["stamps"]
    other = stamps.replace(SHEET.stamped[FIRST.id], "0000")
    cell(book, "set-up")["source"] = cell(book, "set-up")["source"].replace(stamps, other)
    book["metadata"]["bayesbook"]["stamps"] = other


def without_second_exercise(book):
    book["cells"] = [each for each in book["cells"] if SECOND.id not in each["id"]]


def with_extra_question(book):
    insert_after(book, PART, own(f"{FIRST.id}_extra = ...") | {"id": f"{FIRST.id}_extra"})


def with_other_lesson(book):
    """Every passage has another number, and the first is unlike any of today's."""
    for each in book["cells"]:
        if each["id"].startswith(("prose-", "lesson-")):
            role, number = each["id"].split("-")
            each["id"] = f"{role}-{int(number) + 1}"
    insert_after(book, "set-up", own("zebra = 1") | {"id": "lesson-1"})


EDITS = [
    with_typo,
    on_other_numbers,
    without_second_exercise,
    with_extra_question,
    with_other_lesson,
]


class Student:
    """Has been given an earlier edition: today's, with these edits."""

    def __init__(self, folder, *edits):
        self.folder, self.path = folder, folder / SHEET.file
        self.book = read_to_edit(TODAY)
        for edit in edits:
            edit(self.book)
        (folder / HANDED_OUT).mkdir(parents=True, exist_ok=True)
        Week(folder, SHEET, notebook_bytes(self.book)).add_if_missing()

    def write(self, cell_id, source):
        cell(self.book, cell_id)["source"] = source

    def save(self):
        self.path.write_bytes(notebook_bytes(self.book))

    def update(self):
        self.save()
        self.news = Week(self.folder, SHEET, TODAY).update(lambda path: False)
        return read_to_edit(self.path.read_bytes())


def test_new_text_arrives_around_answers_notes_and_cards(tmp_path):
    student = Student(tmp_path, with_typo, without_second_exercise)
    student.write(PART, f"{PART} = 5")
    cell(student.book, f"check-{FIRST.id}")["outputs"] = [CARD]
    insert_after(student.book, PART, own("Ask about this.", "markdown"))
    book = student.update()

    expected = read_to_edit(TODAY)
    cell(expected, PART)["source"] = f"{PART} = 5"
    insert_after(expected, PART, own("Ask about this.", "markdown"))
    assert sources(book) == sources(expected)
    assert cell(book, f"check-{FIRST.id}")["outputs"] == [CARD]
    assert student.news == (
        "Updated week04: 1 new exercise, 1 cell with new text. Your work is kept."
    )
    assert [path.name for path in tmp_path.glob("*.ipynb")] == [SHEET.file]
    assert (tmp_path / EARLIER / SHEET.file).read_bytes() == notebook_bytes(student.book)


def test_a_notebook_that_is_up_to_date_is_not_written(tmp_path):
    student = Student(tmp_path)
    student.write(PART, f"{PART} = 5")
    student.book["cells"].remove(cell(student.book, "prose-1"))
    student.update()
    assert student.news == ""
    assert student.path.read_bytes() == notebook_bytes(student.book)


def test_an_answer_to_other_numbers_is_quoted_and_not_run(tmp_path):
    student = Student(tmp_path, on_other_numbers)
    student.write(PART, f"{PART} = 5")
    student.write(OTHER_PART, f"{OTHER_PART} = 7")
    insert_after(student.book, f"check-{FIRST.id}", own(f"{PART} = 6"))
    cell(student.book, f"check-{FIRST.id}")["outputs"] = [CARD]
    book = student.update()
    code, prose = "\n".join(sources(book, "code")), "\n".join(sources(book, "markdown"))
    assert all(f"{PART} = {n}" in prose and f"{PART} = {n}" not in code for n in (5, 6))
    assert cell(book, OTHER_PART)["source"] == f"{OTHER_PART} = 7"
    assert cell(book, f"check-{FIRST.id}")["outputs"] == []
    assert f"redo exercise {NUMBER}" in student.news


def test_a_copy_from_another_computer_never_shows_old_numbers_under_a_new_stamp(tmp_path):
    student = Student(tmp_path)
    on_other_numbers(student.book)
    student.write(f"story-{FIRST.id}", "There were 99 of them.")
    student.write(PART, f"{PART} = 5")
    book, today = student.update(), read_to_edit(TODAY)
    for name in (f"story-{FIRST.id}", PART):
        assert cell(book, name)["source"] == cell(today, name)["source"]
    assert "There were 99 of them." in "".join(sources(book, "markdown"))


def test_lines_added_to_our_cells_are_kept_without_the_old_text(tmp_path):
    student = Student(tmp_path, with_typo, on_other_numbers)
    cell(student.book, "prose-1")["source"] += "\nOn the exam!"
    cell(student.book, "set-up")["source"] += "\nimport math"
    text = sources(student.update())
    assert text[2] == "import math"
    assert text[4].endswith("\n\nOn the exam!")
    assert text[:2] + text[3:4] + text[5:] == sources(read_to_edit(TODAY))


def test_a_stub_is_not_put_back_over_an_answer_given_elsewhere(tmp_path):
    student = Student(tmp_path, with_typo)
    first, second = (part.name for part in FIRST.parts[:2])
    student.write(first, f"{first} = 1\n{second} = 2")
    insert_after(student.book, OTHER_PART, own(f"{OTHER_PART} = 3"))
    for gone in (second, OTHER_PART):
        student.book["cells"].remove(cell(student.book, gone))
    code = "\n".join(sources(student.update(), "code"))
    assert [code.count(f"{name} =") for name in (first, second, OTHER_PART)] == [1, 1, 1]


def test_a_notebook_saved_with_no_ids_or_metadata_updates_alike(tmp_path):
    student = Student(tmp_path, with_typo, with_other_lesson)
    student.write(PART, f"{PART} = 5")
    student.book["metadata"] = {}
    for each in student.book["cells"]:
        del each["id"]
        each["metadata"] = {}
    expected = read_to_edit(TODAY)
    cell(expected, PART)["source"] = f"{PART} = 5"
    assert sources(student.update()) == sources(expected)


def test_a_week_with_a_new_title_is_still_one_file(tmp_path):
    student = Student(tmp_path)
    student.write(PART, f"{PART} = 5")
    student.save()
    renamed = catalogue.Sheet(SHEET.name, "New", "week04_new.ipynb", SHEET.exercises)
    week = Week(tmp_path, renamed, TODAY)
    assert not week.add_if_missing() and week.update(lambda path: False)
    (path,) = tmp_path.glob("*.ipynb")
    assert path.name == renamed.file and f"{PART} = 5" in path.read_text(encoding="utf-8")


ACTIONS = ["replace", "append", "prepend", "code", "markdown", "answer", "copy", "move", "delete"]
HABITS = st.lists(
    st.tuples(st.sampled_from(ACTIONS), st.integers(0, 200), st.text(max_size=12)), max_size=14
)


def work_on(book, habits, mark):
    """Returns the lines that the student typed and has not since erased."""
    cells, typed = book["cells"], []
    for number, (action, place, text) in enumerate(habits):
        place %= len(cells)
        here, line = cells[place], f"{mark}{number}x {text}".replace("\n", " ") + "."
        typed.append(line)
        if action in ("replace", "append", "prepend"):
            old = here["source"]
            here["source"] = {"append": f"{old}\n{line}", "prepend": f"{line}\n{old}"}.get(
                action, line
            )
        elif action == "answer":
            part = next((c["id"] for c in cells[place:] if is_answer(c.get("id", ""))), PART)
            cells.insert(place, own(f"{part} = {line}"))
        elif action == "copy":
            cells.insert(place + 1, here | {"id": f"c{number}", "source": here["source"] + line})
        elif action == "move":
            cells.insert(len(text) * 7 % len(cells), cells.pop(place))
        elif action == "delete":
            del cells[place]
        else:
            cells.insert(place, own(line, action))
    return [line for line in typed if any(line in source for source in sources(book))]


@given(st.sets(st.sampled_from(EDITS), min_size=1), HABITS, st.none() | HABITS, st.booleans())
def test_no_typed_text_is_ever_lost(edits, habits, in_second_copy, drops_ids):
    with tempfile.TemporaryDirectory() as scratch:
        student = Student(Path(scratch), *sorted(edits, key=EDITS.index))
        typed = work_on(student.book, habits, "first")
        if in_second_copy is not None:
            second = read_to_edit(TODAY)
            typed += work_on(second, in_second_copy, "second")
            student.path.with_stem(f"{student.path.stem}_updated").write_bytes(
                notebook_bytes(second)
            )
        for each in student.book["cells"] if drops_ids else []:
            each.pop("id", None)
        book = student.update()
        text = "\n".join(sources(book))
        assert [line for line in typed if line not in text] == []
        assert len(list(student.folder.glob("*.ipynb"))) == 1
        if student.news:
            nbformat.validate(nbformat.from_dict(book))
            assert len({each["id"] for each in book["cells"]}) == len(book["cells"])
        student.book = book
        assert student.update() == book and student.news == ""


def test_a_notebook_of_ten_times_the_usual_size_keeps_its_cells_in_order(tmp_path):
    student = Student(tmp_path, with_typo)
    ours = student.book["cells"]
    student.book["cells"] = [
        new
        for place, each in enumerate(ours)
        for new in [each, *(own(f"scratch_{place}_{n} = {n}") for n in range(10))]
    ]
    typed = [source for source in sources(student.book) if source.startswith("scratch_")]
    merged = sources(student.update())
    assert [source for source in merged if source.startswith("scratch_")] == typed
    assert len(merged) == 11 * len(ours) and "tpyo" not in "".join(merged)


@pytest.fixture
def first_release(tmp_path):
    """A folder as release 0.1.0 left it, with every week worked."""
    with tarfile.open(Path(__file__).parents[1] / "release/saved.tar.xz") as archive:
        for sheet in catalogue.weeks().values():
            if f"notebooks/{sheet.name}_worked.ipynb" in archive.getnames():
                saved = archive.extractfile(f"notebooks/{sheet.name}_worked.ipynb").read()
                (tmp_path / sheet.file).write_bytes(saved)
    (tmp_path / HANDED_OUT).mkdir(parents=True)
    return tmp_path


def test_a_folder_from_the_first_release_gets_todays_text_and_keeps_its_answers(first_release):
    before = {path: read_to_edit(path.read_bytes()) for path in first_release.glob("*.ipynb")}
    assert len(before) == 16
    list(hand_out(first_release))
    for path, old in before.items():
        expected = read_to_edit((NOTEBOOKS / path.name).read_bytes())
        for answer in old["cells"]:
            if is_answer(answer["id"]) and " = ...  #" not in answer["source"]:
                cell(expected, answer["id"])["source"] = answer["source"]
        assert sources(read_to_edit(path.read_bytes())) == sources(expected)
    assert list(hand_out(first_release)) == []


def test_work_split_between_updated_copies_comes_together(first_release):
    original = first_release / SHEET.file
    worked = read_to_edit(original.read_bytes())
    stubs = json.loads((FIRST_RELEASE / "week04.json").read_bytes())["stubs"]
    later = read_to_edit(original.read_bytes())
    for each in later["cells"]:
        each["source"] = stubs.get(each["id"], each["source"])
    cell(later, "prose-1")["source"] += "\nThe course added this under the first release."
    lines = [source.splitlines(keepends=True) for source in sources(later)]
    receipt = hashlib.sha256(json.dumps(lines).encode()).hexdigest()[:12]
    (first_release / HANDED_OUT / f"week04-{receipt}").touch()
    cell(later, PART)["source"] = f"{PART} = 'second thoughts'"
    original.with_stem(f"{original.stem}_updated").write_bytes(notebook_bytes(later))
    os.utime(original, (0, 0))

    news = "\n".join(hand_out(first_release))
    (path,) = first_release.glob("week04*")
    book = read_to_edit(path.read_bytes())
    assert cell(book, PART)["source"] == f"{PART} = 'second thoughts'"
    assert cell(book, OTHER_PART)["source"] == cell(worked, OTHER_PART)["source"]
    prose = "\n".join(sources(book, "markdown"))
    assert cell(worked, PART)["source"] in prose and "The course added" not in prose
    assert "2 copies made into one" in news and f"two answers to exercise {NUMBER}" in news


def test_a_damaged_file_is_left_alone_and_a_cut_off_clean_copy_is_replaced(tmp_path):
    list(hand_out(tmp_path))
    (tmp_path / SHEET.file).write_text('{"cells": [my work')
    assert "can't be read" in "".join(hand_out(tmp_path))
    assert (tmp_path / SHEET.file).read_text() == '{"cells": [my work'
    (tmp_path / SHEET.file).write_bytes(TODAY[:4096])
    assert list(hand_out(tmp_path)) == ["Added week04."]


def test_a_save_that_was_killed_is_not_taken_for_a_clean_copy(tmp_path):
    student = Student(tmp_path)
    student.write(PART, f"{PART} = 5")
    (tmp_path / f".~{SHEET.file}").write_bytes(notebook_bytes(student.book))
    student.path.write_bytes(b"")
    list(hand_out(tmp_path))
    assert student.path.read_bytes() == notebook_bytes(student.book)


def test_a_notebook_is_left_alone_while_it_is_open(tmp_path):
    list(hand_out(tmp_path))
    with running_lab(tmp_path) as address:
        student = Student(tmp_path, with_typo)
        student.save()
        session = {"path": SHEET.file, "type": "notebook", "kernel": {"name": "python3"}}
        url = address.split("/lab")[0] + "/api/sessions?token=" + address.split("token=")[1]
        build_opener(ProxyHandler({})).open(Request(url, json.dumps(session).encode())).close()
        assert "week04 is open" in "".join(hand_out(tmp_path))
        assert student.path.read_bytes() == notebook_bytes(student.book)
    assert "Updated week04" in "".join(hand_out(tmp_path))


HAND_OUT = """
import os, pathlib, resource, signal, sys
from bayesbook.updating.hand_out import hand_out
{trouble}
list(hand_out(pathlib.Path(sys.argv[1])))
"""
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"
KILLED_AT = """
steps = iter(range({step}, -1, -1))
def audit(event, arguments):
    if event in ("os.rename", "os.remove") and not next(steps):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(audit)
"""


@pytest.mark.parametrize("trouble", [FULL_DISK, *(KILLED_AT.format(step=n) for n in (0, 2, 4, 6))])
def test_a_full_disk_or_a_kill_loses_nothing(tmp_path, trouble):
    list(hand_out(tmp_path))
    student = Student(tmp_path, with_typo)
    student.write(OTHER_PART, f"{OTHER_PART} = 7")
    student.path.with_stem(f"{student.path.stem}_updated").write_bytes(notebook_bytes(student.book))
    student.write(OTHER_PART, f"{OTHER_PART} = 8")
    student.save()
    (tmp_path / catalogue.week("week08").file).unlink()

    code = HAND_OUT.format(trouble=trouble)
    assert subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True).returncode
    assert all(read_to_edit(path.read_bytes()) for path in tmp_path.glob("*.ipynb"))
    list(hand_out(tmp_path))
    text = student.path.read_text(encoding="utf-8")
    assert [text.count(f"{OTHER_PART} = {n}") for n in (7, 8)] == [1, 1]
    assert len(list(tmp_path.glob("*.ipynb"))) == len(catalogue.weeks())
