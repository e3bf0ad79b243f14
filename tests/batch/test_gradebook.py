import csv
import io

import pytest

from bayesbook.batch.gradebook import HEADING, read_gradebook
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
    assert rows["s01"]["Feedback to Learner"] == (
        f"{HEADING}<br>Is p &lt; 1 &amp; q?<br>&lt;b&gt;two&lt;/b&gt;"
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
    with pytest.raises(UserError, match=f"{cause}.*Include Comments"):
        read(grade_center({"s01": {}}, header))


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04" + bytes(range(256))])
def test_another_kind_of_file_is_refused(read, data):
    with pytest.raises(UserError, match="not a Grade Center download"):
        read(data)


def test_a_tas_own_comment_stays_and_ours_is_replaced(read):
    first = read(grade_center({"s01": {"Feedback to Learner": "See me."}})).filled({"s01": ["old"]})
    text = io.StringIO()
    csv.writer(text).writerows(first)
    rows = upload(read(text.getvalue().encode()), {"s01": ["new"]})
    assert rows["s01"]["Feedback to Learner"] == f"See me.<br><br>{HEADING}<br>new"


def test_a_line_break_within_a_message_is_kept(read):
    rows = upload(read(grade_center({"s01": {}})), {"s01": ["one\ntwo"]})
    assert rows["s01"]["Feedback to Learner"] == f"{HEADING}<br>one<br>two"


def test_a_user_name_goes_back_as_it_came_unless_it_could_run(read):
    gradebook = read(grade_center({"-s01": {}, "@s.02": {}, "=SUM(1,2)": {}}))
    _, *rows = csv.reader(csv_lines(gradebook.filled({})))
    assert [row[2] for row in rows[1:]] == ["-s01", "@s.02", "'=SUM(1,2)"]


def test_no_row_gets_another_students_feedback(read):
    gradebook = read(grade_center({"s01": {}, "ab": {}}))
    feedback = {name: [f"for {name}"] for name in ["s01", "S01", "Ab", "aB", "s99"]}
    assert gradebook.mismatch(list(feedback)).without_row == ["Ab", "S01", "aB", "s99"]
    rows = upload(gradebook, feedback)
    assert rows["s01"]["Feedback to Learner"].endswith("for s01")
    assert rows["ab"]["Feedback to Learner"] == ""
