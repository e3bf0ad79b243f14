import io
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.batch import intake
from bayesbook.batch.intake import TooLarge, Unreadable, walk
from bayesbook.errors import UserError
from tests.classroom import attempt, write_files, zipped


def collect(*inputs):
    return intake.collect(inputs, intake.File.read)


def contents(submissions):
    return [(s.student, [upload.content for upload in s.uploads]) for s in submissions]


@pytest.fixture(params=["folder", "zip", "zip in a folder", "zipped again on a Mac"])
def download(request, tmp_path):
    """Hands some files over in each of the ways that TAs do."""

    def make(files):
        if request.param == "zipped again on a Mac":
            clutter = {f"__MACOSX/week/._{name}": b"x" for name in files} | {".DS_Store": b"x"}
            files = {f"week/{name}": data for name, data in files.items()} | clutter
        if request.param == "folder":
            return write_files(tmp_path / "in", files)
        folder = write_files(tmp_path / "in", {"gradebook.zip": zipped(files)})
        return folder if request.param == "zip in a folder" else folder / "gradebook.zip"

    return make


def test_blackboard_attempts_come_by_student_and_oldest_first(download):
    files = (
        attempt("s_01.x-y", {"a.ipynb": b"new", "b.pdf": b"pdf"}, "2027-02-02-08-00-00", "Wk_8.a")
        | attempt("s_01.x-y", {"a.ipynb": b"old"}, "2027-02-01-21-04-33", "Wk_8.a")
        | attempt("s02", {}, title="Wk_8.a")
        | attempt("s03", {"mine.zip": zipped({"work/a.ipynb": b"zipped"})}, title="Wk_8.a")
    )
    submissions = collect(download(files))
    assert contents(submissions) == [
        ("s02", []),
        ("s03", [b"zipped"]),
        ("s_01.x-y", [b"old"]),
        ("s_01.x-y", [b"new", b"pdf"]),
    ]
    assert submissions[2].when == datetime(2027, 2, 1, 21, 4, 33)
    assert submissions[0].full_name == "Student s02"


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("onestudent_41207_9930415_workbook.ipynb", "onestudent"),
        ("onestudent_LATE_41311_9930877_workbook-1.ipynb", "onestudent"),
        ("Student Ône_5521_assignsubmission_file/workbook.ipynb", "Student Ône"),
        ("Student One_5521_assignsubmission_file_/workbook.ipynb", "Student One"),
        ("Student One_5521_assignsubmission_file_workbook.ipynb", "Student One"),
        ("70412-88213 - Student One - Feb 1, 2027 904 PM/workbook.ipynb", "Student One"),
        ("70412-88213 - Student One-Two - Feb 1, 2027 9_04 PM - a.ipynb", "Student One-Two"),
        ("anon_a7Xk2_9930415_workbook.ipynb", "anon_a7Xk2"),
        ("LATE_anon_a7Xk2_9930415_workbook.ipynb", "anon_a7Xk2"),
        ("Group 3_12_assignsubmission_file/workbook.ipynb", "Group 3"),
        ("Default group_assignsubmission_file/workbook.ipynb", "Default group"),
        ("submitted/student01/week08/week08.ipynb", "student01"),
        ("student01.ipynb", "student01"),
        ("student01.ipynb.json", "student01"),
        ("stat_101_2027_student01.ipynb", "stat_101_2027_student01"),
        ("week08_20270201_153000_s01.ipynb", "week08_20270201_153000_s01"),
    ],
)
def test_each_system_names_its_student(download, name, student):
    assert contents(collect(download({name: b"work"}))) == [(student, [b"work"])]


def test_brightspace_times_order_attempts_and_its_index_is_no_submission(download):
    files = {
        "1-9 - Student One - Feb 1, 2027 1004 PM/a.ipynb": b"second",
        "1-9 - Student One - Feb 1, 2027 9_04 PM/a.ipynb": b"first",
        "index.html": b"contents",
    }
    assert [work for _, work in contents(collect(download(files)))] == [[b"first"], [b"second"]]


@pytest.mark.parametrize(
    "name",
    [
        "gradebook_12345_202710_Workbook",
        "STAT_440_1001_week8",
        "stat_440_1001_week8",
        "2026-2027 - Stat 440 - Spring 2027",
    ],
)
@pytest.mark.parametrize("wrapping", ["folder", "zip", "folder in a folder", "zip in a folder"])
@pytest.mark.parametrize(
    "files",
    [
        attempt("s01", {"a.ipynb": b""}) | attempt("s02", {"a.ipynb": b""}),
        {"s01_411_9001_a.ipynb": b"", "s02_412_9002_a.zip": zipped({"a.ipynb": b""})},
        {"s01.ipynb": b"", "s02.ipynb": b""},
    ],
)
def test_the_name_of_a_download_says_nothing_of_whose_it_is(tmp_path, name, wrapping, files):
    if wrapping.startswith("zip"):
        given = write_files(tmp_path, {f"{name}.zip": zipped(files)}) / f"{name}.zip"
    else:
        given = write_files(tmp_path / name, files)
    given = tmp_path if wrapping.endswith("in a folder") else given
    assert [s.student for s in collect(given)] == ["s01", "s02"]


def test_loose_files_that_share_a_course_number_are_not_one_student(download):
    names = ["stat_440_1001_s01", "stat_440_1001_s02"]
    assert [s.student for s in collect(download({f"{n}.ipynb": b"" for n in names}))] == names


@pytest.mark.parametrize(
    "name",
    [
        "s0{n}_41{n}_900{n}_work.zip",
        "s0{n}_41{n}_assignsubmission_file/work.zip",
        "Week 8_s0{n}_attempt_2027-02-01-21-04-33_work.zip",
    ],
)
def test_students_own_zips_and_folders_may_be_the_inputs(tmp_path, name):
    files = {name.format(n=n): zipped({"a.ipynb": b""}) for n in (1, 2)}
    folder = write_files(tmp_path, files)
    for inputs in ([folder], list(folder.iterdir())):
        assert [s.student for s in collect(*inputs)] == ["s01", "s02"]


@pytest.mark.parametrize(
    ("stamp", "when"),
    [
        ("9 February, 2027 904 PM", datetime(2027, 2, 9, 21, 4)),
        ("10 February, 2027 900 AM", datetime(2027, 2, 10, 9)),
        ("Sept. 3, 2027 12_04 a.m.", datetime(2027, 9, 3, 0, 4)),
        ("9 Feb 2027 2104", datetime(2027, 2, 9, 21, 4)),
        ("2027-02-09 21_04", datetime(2027, 2, 9, 21, 4)),
        ("9 février 2027 21h04", None),
        ("09-02-2027 2104", None),
    ],
)
def test_brightspace_dates_are_read_or_said_to_be_unread(tmp_path, stamp, when):
    [submission] = collect(write_files(tmp_path, {f"1-9 - One - {stamp}/a.ipynb": b""}))
    assert (submission.student, submission.when) == ("One", when)
    assert submission.has_unread_date == (when is None)


def test_moodle_gives_a_student_a_new_number_each_week(tmp_path):
    weeks = {f"{n}.zip": zipped({f"One_{n}_assignsubmission_file/a.ipynb": b""}) for n in (7, 8)}
    assert [s.student for s in collect(write_files(tmp_path, weeks))] == ["One", "One"]


@pytest.mark.parametrize(
    ("field", "comments", "files", "nothing"),
    [
        (
            "Submission Field",
            "Comments",
            "Files",
            "There are no student comments for this assignment.",
        ),
        ("Inzendingsveld", "Opmerkingen", "Bestanden", "Er zijn geen opmerkingen."),
    ],
)
def test_a_comment_on_a_receipt_is_kept(tmp_path, field, comments, files, nothing):
    said = {"s01": "I got stuck.\r\n\r\nIs p<q?", "s02": nothing, "s03": nothing}
    receipts = {
        f"W_{user}_attempt_2027-02-01-21-04-33.txt": f"Name: A ({user})\r\n\r\n{field}:\r\n"
        f"{nothing}\r\n\r\n{comments}:\r\n{text}\r\n\r\n{files}:\r\n\ta.ipynb".encode()
        for user, text in said.items()
    }
    found = [s.messages for s in collect(write_files(tmp_path, receipts))]
    assert found == [["I got stuck.\n\nIs p<q?"], [], []]


def test_moodles_online_text_is_a_message(download):
    files = {
        "One_5_assignsubmission_file/a.ipynb": b"work",
        "One_5_assignsubmission_onlinetext/onlinetext.html": b"<p>Late,</p><p>sorry &amp; all</p>",
    }
    [submission] = collect(download(files))
    assert (len(submission.uploads), submission.messages) == (1, ["Late, sorry & all"])
    assert submission.return_prefix == "One_5_assignsubmission_file/"


def test_a_full_temporary_folder_is_not_blamed_on_the_student(download, monkeypatch):
    given = download(attempt("s01", {"mine.zip": nested(1)}))
    monkeypatch.setattr(walk, "ZIP_KEPT_IN_MEMORY", 1)
    monkeypatch.setattr("tempfile.TemporaryFile", lambda **_: Path("/dev/full").open("wb"))  # noqa: SIM115
    with pytest.raises(UserError, match="temporary folder: No space left"):
        collect(given)


def test_a_download_in_a_folder_needs_no_temporary_space(tmp_path, monkeypatch):
    folder = write_files(tmp_path, {"week.zip": zipped(attempt("s01", {"a.ipynb": b"mine"}))})
    monkeypatch.delattr("tempfile.SpooledTemporaryFile")
    assert contents(collect(folder)) == [("s01", [b"mine"])]


def test_namesakes_are_kept_apart(download):
    files = {f"Student One_{n}_assignsubmission_file/a.ipynb": b"work" for n in (11, 12)}
    assert [s.student for s in collect(download(files))] == ["Student One (11)", "Student One (12)"]


def test_nbgrader_folder_can_be_the_input_itself(tmp_path):
    files = {
        "s01/week08/a.ipynb": b"work",
        "s01/week08/timestamp.txt": b"2027-02-01 10:00:00.5 UTC",
    }
    [submission] = collect(write_files(tmp_path / "submitted", files))
    assert contents([submission]) == [("s01", [b"work"])]
    assert submission.when == datetime(2027, 2, 1, 10)


def test_colliding_stems_become_paths(tmp_path):
    files = {"a/week08.ipynb": b"", "b/week08.ipynb": b"", "b/s03.ipynb": b""}
    folder = write_files(tmp_path, files | {"a/.ipynb_checkpoints/old.ipynb": b""})
    for inputs in ([folder], [folder / "b", folder / "a", folder / "a/week08.ipynb"]):
        assert [s.student for s in collect(*inputs)] == ["a/week08.ipynb", "b/week08.ipynb", "s03"]


def test_a_name_inside_a_students_zip_cannot_claim_another_student(download):
    files = attempt("s01", {"mine.zip": zipped(attempt("s02", {"a.ipynb": b"work"}))})
    assert [s.student for s in collect(download(files))] == ["s01"]


def test_names_that_point_outside_are_only_labels(tmp_path):
    names = ["../../escaped.ipynb", f"{tmp_path}/absolute.ipynb", "..\\windows.ipynb"]
    folder = write_files(tmp_path / "a/b", {"in.zip": zipped(dict.fromkeys(names, b"work"))})
    assert [s.student for s in collect(folder / "in.zip")] == ["absolute", "escaped", "windows"]
    assert not list(tmp_path.rglob("*.ipynb"))


def test_links_are_not_followed(tmp_path):
    folder = write_files(tmp_path, {"s01.ipynb": b"work"})
    (folder / "s02.ipynb").symlink_to("s01.ipynb")
    (folder / "loop").symlink_to(".")
    loop, first, second = collect(folder)
    assert first.uploads[0].content == b"work"
    assert all(isinstance(s.uploads[0].content, Unreadable) for s in (loop, second))


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth else {"a.ipynb": b"work"})


def compressed_with_bzip2():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.ipynb", "work")
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: nested(6), TooLarge),
        (lambda: zipped({f"{n}.txt": b"" for n in range(2001)}), TooLarge),
        (lambda: nested(0)[:-30], Unreadable),
        (lambda: zipped({}), Unreadable),
        (compressed_with_bzip2, Unreadable),
    ],
)
def test_one_students_bad_zip_costs_only_that_student(download, make, fault):
    files = attempt("s01", {"mine.zip": make()}) | attempt("s02", {"a.ipynb": b"work"})
    bad, good = collect(download(files))
    assert isinstance(bad.uploads[0].content, fault)
    assert good.uploads[0].content == b"work"


def test_a_large_file_is_refused_unread(download, monkeypatch):
    monkeypatch.setattr(walk, "MAX_FILE_BYTES", 5000)
    [submission] = collect(download({"a.ipynb": b" " * 5001}))
    assert isinstance(submission.uploads[0].content, TooLarge)


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_download_past_the_limit_is_refused_before_any_file_is_read(
    tmp_path, monkeypatch, as_zip
):
    monkeypatch.setattr(walk, "CLASS_LIMITS", (3, 10**6))
    files = {f"{n}.ipynb": b"" for n in range(4)}
    folder = write_files(tmp_path, {"in.zip": zipped(files)} if as_zip else files)
    with pytest.raises(UserError, match="limit of 3 files"):
        intake.collect([folder / "in.zip" if as_zip else folder], pytest.fail)


def test_a_bad_input_is_named(tmp_path):
    with pytest.raises(UserError, match="no files"):
        collect(tmp_path)
    with pytest.raises(UserError, match="no file or folder"):
        collect(tmp_path / "missing")
    with pytest.raises(UserError, match=r"in\.zip.*cut off"):
        collect(write_files(tmp_path, {"in.zip": nested(0)[:-30]}) / "in.zip")


@given(st.lists(st.tuples(st.integers(0, 10**4), st.integers(0, 255)), min_size=1, max_size=8))
def test_a_damaged_zip_raises_nothing_but_a_plain_error(tmp_path_factory, damage):
    data = bytearray(zipped(attempt("s01", {"a.ipynb": b"work" * 50, "b.zip": nested(0)})))
    for position, byte in damage:
        data[position % len(data)] = byte
    path = write_files(tmp_path_factory.getbasetemp(), {"damaged.zip": data}) / "damaged.zip"
    with suppress(UserError):
        assert all(submission.student for submission in collect(path))
