from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.batch.intake.lms_names import origin_of
from bayesbook.batch.intake.receipts import blackboard_users, receipt_names

users = st.from_regex(r"[a-z][a-z0-9_.@-]{0,12}", fullmatch=True)
titles = st.from_regex(r"[A-Za-z][A-Za-z0-9 _.()-]{0,20}", fullmatch=True)
times = st.datetimes(datetime(2000, 1, 1), datetime(2099, 1, 1)).map(
    lambda time: time.replace(microsecond=0)
)
FRAGMENTS = ["_attempt_", "2027-13-01-21-04-33", "_", " - ", "1-2", "41207", "_LATE", "submitted"]
FRAGMENTS += ["_assignsubmission_", "Feb 31, 2027 ", "9904 PM", "\n", "٣", "(", ")", ":", ".txt"]
jumbles = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=12).map("".join)


@given(titles, users, times, jumbles)
def test_whatever_a_student_calls_a_file_it_stays_with_its_receipt(title, user, time, name):
    stem = f"{title}_{user}_attempt_{time:%Y-%m-%d-%H-%M-%S}"
    receipt, upload = origin_of([f"{stem}.txt"]), origin_of([f"{stem}_{name}"])
    assert receipt == upload
    assert (upload.who, upload.when) == (f"{title}_{user}", time)
    assert receipt.is_receipt
    assert not upload.is_receipt


@given(titles, users, users)
def test_one_receipt_gives_the_title_for_those_that_were_lost(title, known, other):
    stated = {f"{title}_{other}": "", f"{title}_{known}": known}
    assert blackboard_users(stated)[f"{title}_{other}"] == other


def test_without_receipts_the_title_is_what_classmates_share():
    stated = dict.fromkeys(["Week_8_a_one", "Week_8_b_one", "Week_8_btwo"], "")
    assert list(blackboard_users(stated).values()) == ["a_one", "b_one", "btwo"]


def test_without_receipts_or_classmates_a_spaced_title_ends_at_the_first_underscore():
    stated = dict.fromkeys(["Workbook 1_a_one", "Workbook 2_b_one"], "")
    assert list(blackboard_users(stated).values()) == ["a_one", "b_one"]


@given(titles, st.sets(users, min_size=1, max_size=5))
def test_without_receipts_no_two_students_are_merged(title, names):
    found = blackboard_users({f"{title}_{name}": "" for name in names})
    assert len(set(found.values())) == len(names)


@pytest.mark.parametrize(
    ("receipt", "names"),
    [
        ("Name: Student One (s01)\r\nAssignment: Week (8)", ("Student One", "s01")),
        ("Naam: Student (Een) One (s_01)\n", ("Student (Een) One", "s_01")),
        ("Name: Group 4\nAssignment: Week (8)", ("", "")),
        ("", ("", "")),
    ],
)
def test_receipt_names(receipt, names):
    assert receipt_names(receipt) == names


@given(st.lists(jumbles.filter(bool), min_size=1, max_size=5))
def test_any_path_gives_an_owner_or_none(path):
    origin = origin_of(path)
    assert origin is None or origin.who
    assert all(name in path[0] for name in receipt_names(path[0]))
