import csv
import io

import pytest

from bayesbook.batch.feedback_cell import HEADING, with_feedback
from bayesbook.batch.gradebook import read_gradebook
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.errors import UserError
from tests.classroom import COMMENTS, IDENTITY, ITEM, grade_center

EXAM = "Exam [Total Pts: 100 Score] |777"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "gc.xls").write_bytes(data)
        return read_gradebook(tmp_path / "gc.xls")

    return read


def upload(gradebook, feedback):
    header, *rows = gradebook.filled(feedback)
    return {row[2]: dict(zip(header, row, strict=True)) for row in rows}


@pytest.mark.parametrize(
    ("encoding", "delimiter"),
    [("utf-8", ","), ("utf-8-sig", ","), ("utf-16", "\t"), ("cp1252", ";")],
)
def test_the_upload_holds_identity_and_the_one_item(read, encoding, delimiter):
    students = {"s01": {EXAM: "91", ITEM: "Needs Grading"}, "s02": {EXAM: "55"}}
    header = [*IDENTITY, "My notes", EXAM, ITEM, *COMMENTS, "Total |9"]
    gradebook = read(grade_center(students, header, encoding, delimiter))
    rows = upload(gradebook, {"S01": ["Is p < 1 & q?", "<b>two</b>"]})
    assert list(rows["s01"]) == [*IDENTITY, ITEM, *COMMENTS]
    assert [row[ITEM] for row in rows.values()] == ["", ""]
    assert rows["s01"]["Last Name"] == "Étudiant"
    assert rows["s01"]["Feedback to Learner"].startswith(
        f"{HEADING}<br>Is p &lt; 1 &amp; q?<br>&lt;b&gt;two&lt;/b&gt;<br>"
    )
    assert rows["s01"]["Feedback Format"] == "SMART_TEXT"
    assert rows["s02"]["Feedback to Learner"] == ""


@pytest.mark.parametrize("grade", ["0", "8.00", "A-", "Complete", "Needs Grading(8.00)"])
def test_an_item_with_any_grade_is_refused(read, grade):
    with pytest.raises(UserError, match="holds a grade for s02"):
        read(grade_center({"s01": {}, "s02": {ITEM: grade}}))


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ([*IDENTITY, ITEM], "no item"),
        ([*IDENTITY, "Made by hand", *COMMENTS], "no item"),
        ([*IDENTITY, ITEM, *COMMENTS, EXAM, *COMMENTS], "several items"),
        (["Name", ITEM, *COMMENTS], "no Username"),
    ],
)
def test_the_wrong_download_is_refused_with_the_way_to_the_right_one(read, header, cause):
    with pytest.raises(UserError, match=f"{cause}.*Include feedback"):
        read(grade_center({"s01": {}}, header))


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04" + bytes(range(256))])
def test_another_kind_of_file_is_refused(read, data):
    with pytest.raises(UserError, match="not a Grade Center download"):
        read(data)


def as_the_editor_saves(cell):
    return "<p>" + cell.replace("<br>", "<br />\n").replace("&#x27;", "'") + "</p>"


@pytest.mark.parametrize("saved", [str, as_the_editor_saves])
def test_a_tas_own_comments_stay_and_ours_is_replaced(saved):
    first = with_feedback("See me.", ["It's stale."])
    cell = with_feedback(saved(f"{first} Well done.<br>Bring a pen."), ["Fresh."])
    assert cell.index("See me.") < cell.index("Fresh.") < cell.index("Well done.")
    assert "Bring a pen." in cell
    assert "stale" not in cell
    assert with_feedback(cell, ["Fresh."]) == cell


def test_feedback_that_a_ta_has_written_inside_is_kept_whole():
    edited = with_feedback("", ["One.", "Two."]).replace("One.", "One. Ask me about this.")
    cell = with_feedback(with_feedback(edited, ["Stale."]), ["Fresh."])
    assert cell == f"{edited}<br><br>{with_feedback('', ['Fresh.'])}"


@pytest.mark.parametrize(
    "written",
    [
        "<br>x_mean: Why?<br>Carry on with “X”. If you are stuck, run hint(&quot;x&quot;).",
        "Not checked: a.pdf. This is not a notebook. Hand in the .ipynb file.",
    ],
)
def test_a_comment_below_the_first_releases_feedback_stays(written):
    cell = with_feedback(f"{HEADING}<br>{written}<br>Come and see me.", ["Fresh."])
    assert cell == f"{with_feedback('', ['Fresh.'])}<br><br>Come and see me."


def test_a_tas_comments_go_back_as_they_were_written(read):
    typed = {"Feedback to Learner": "- Good start", "Grading Notes": "+1 for effort"}
    lines = csv_lines(read(grade_center({"s01": typed, "s02": typed})).filled({"s01": ["Ours."]}))
    ours, untouched = csv.DictReader(io.StringIO("".join(lines)))
    assert typed.items() <= untouched.items()
    assert ours["Feedback to Learner"].startswith("- Good start<br>")


def test_a_line_break_within_a_message_is_kept():
    assert "<br>one<br>two<br>" in with_feedback("", ["one\ntwo"])


def test_a_user_name_goes_back_as_it_came_unless_it_could_run(read):
    gradebook = read(grade_center({"-s01": {}, "@s.02": {}, "=SUM(1,2)": {}}))
    _, *rows = csv.reader(csv_lines(gradebook.filled({})))
    assert [row[2] for row in rows[1:]] == ["-s01", "@s.02", "'=SUM(1,2)"]


def test_no_row_gets_another_students_feedback(read):
    gradebook = read(grade_center({"s01": {}, "ab": {}}))
    feedback = {name: [f"for {name}"] for name in ["s01", "S01", "Ab", "aB", "s99"]}
    assert gradebook.without_row(feedback) == ["Ab", "S01", "aB", "s99"]
    rows = upload(gradebook, feedback)
    assert rows["s01"]["Feedback to Learner"].count("for s01") == 1
    assert rows["ab"]["Feedback to Learner"] == ""
