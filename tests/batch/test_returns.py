"""Pages named as each LMS takes them back, read here by the rules of its own importer."""

import io
import re
import zipfile

import pytest

from tests.batch.desk import answering, feedback_on
from tests.classroom import attempt

STUDENTS = {"Ada": "0.111", "Bo": "0.222"}


def by_canvas(name):
    """The first two whole numbers between underscores are the user and the attachment."""
    return tuple([piece for piece in name.split("_") if piece.isdigit()][:2])


def by_moodle(name):
    """The second piece is the participant, and the next two must name a plugin."""
    return tuple(name.partition("/")[0].split("_")[1:4])


def by_brightspace(name):
    return re.match(r".*? PM", name)[0]


LAYOUTS = {
    "canvas": ("{name}_LATE_41{n}_99{n}{week}_my_2_work.ipynb", by_canvas),
    "moodle": ("{name} Q_5{n}{week}_assignsubmission_file/a.ipynb", by_moodle),
    "flat moodle": ("{name} R_6{n}{week}_assignsubmission_file_a.ipynb", by_moodle),
    "brightspace": ("7{n}-8{week} - {name} S - Feb 1, 2027 904 PM/a.ipynb", by_brightspace),
}


def pages_in(path):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def download(layout, week):
    return {
        layout.format(name=name, n=n, week=week): answering(f"week{week}", bikers_mean=answer)
        for n, (name, answer) in enumerate(STUDENTS.items(), 1)
    }


@pytest.mark.parametrize(("layout", "owner"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_week_goes_back_to_its_own_assignment(tmp_path, layout, owner):
    downloads = {week: download(layout, week) for week in ("08", "15")}
    out = feedback_on(
        tmp_path, {f"{week}.zip": files for week, files in downloads.items()}, "--no-run"
    )
    assert len(list((out / "students").iterdir())) == 2
    everything = {}
    for week, files in downloads.items():
        pages = pages_in(out / f"returns/week{week}.zip")
        everything |= pages
        assert list(map(owner, pages)) == list(map(owner, files))
        for page, own in zip(pages.values(), STUDENTS.values(), strict=True):
            assert [answer for answer in STUDENTS.values() if answer in page] == [own]
            assert re.findall(r"<h2>Week (\d+)", page) == [week.lstrip("0")]
    assert pages_in(out / "return.zip") == everything


def test_a_page_goes_to_the_latest_attempt_even_if_that_was_refused(tmp_path):
    folders = [f"1-9 - One - {day} February, 2027 904 PM/" for day in (9, 10)]
    files = {f"{folders[0]}a.ipynb": answering(bikers_mean=0.1), f"{folders[1]}a.pdf": b"%PDF"}
    out = feedback_on(tmp_path, {"a.zip": files}, "--no-run")
    page = (out / "students/One.html").read_text(encoding="utf-8")
    assert pages_in(out / "return.zip") == {f"{folders[1]}feedback-week08.html": page}
    feedback_on(tmp_path, {"a.zip": attempt("s01", {"a.ipynb": answering()})}, "--no-run")
    assert not (out / "return.zip").exists()
