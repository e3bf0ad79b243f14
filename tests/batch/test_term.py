"""Several weeks' downloads in one report."""

import re

import pytest

from bayesbook import course
from bayesbook.batch.assignments import weeks_set
from bayesbook.batch.intake import Assignment
from bayesbook.batch.intake.lms_names import Lms
from tests import classroom
from tests.batch.desk import answering, feedback_on, opened, table, text_of
from tests.classroom import attempt, zipped

WEEKS = ["week01", "week02", "week08"]
RAW_RATE = "5/12"


def worked(week):
    return classroom.student(week, "anyone", slips=0, skips=0).notebook


def sent(user, week, files, hour=12):
    stamp = f"2027-02-{week[-2:]}-{hour:02}-00-00"
    return attempt(user, files, stamp, title=f"Workbook {WEEKS.index(week) + 1}")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    downloads = {week: {} for week in WEEKS}
    habits = {"left": WEEKS[:1], "back": WEEKS[::2], "steady": WEEKS}
    others = ["mixed", "pdf", "resent", "mender", "stuck", "split", "whole"]
    for user, weeks in (habits | dict.fromkeys(others, WEEKS[:2])).items():
        for week in weeks:
            downloads[week] |= sent(user, week, {"a.ipynb": worked(week)})
    whole = {f"my-workbook/week{n:02}.ipynb": answering(f"week{n:02}") for n in (0, 15)}
    whole |= {f"my-workbook/{week}.ipynb": worked(week) for week in WEEKS}
    for user, hour, files in [
        ("mixed", 12, {"a.ipynb": worked("week02")}),
        ("pdf", 12, {"a.pdf": b"%PDF"}),
        ("resent", 10, {"a.pdf": b"%PDF"}),
        ("resent", 21, {"b.ipynb": worked("week08")}),
        ("mender", 10, {"a.ipynb": answering(bikers_mean=RAW_RATE)}),
        ("mender", 21, {"a.ipynb": worked("week08")}),
        ("stuck", 10, {"a.ipynb": answering(bikers_mean=RAW_RATE)}),
        ("stuck", 21, {"a.ipynb": answering(bikers_mean=RAW_RATE, clinic_mean=1)}),
        ("split", 10, {"full.ipynb": worked("week08")}),
        ("split", 21, {"one.ipynb": answering(clinic_mean=0.987)}),
        ("whole", 12, {"mine.zip": zipped(whole)}),
    ]:
        downloads["week08"] |= sent(user, "week08", files, hour)
    roster = {user: {} for user in [*habits, *others]}
    roster["jn1"] = {"First Name": "José", "Last Name": "Nørby"}
    roster["withdrawn"] = {"Availability": "No"}
    item = "Workbook 3 [Total Pts: 0 Text] |9"
    header = [*classroom.IDENTITY, item, *classroom.COMMENTS]
    (folder / "gc.csv").write_bytes(classroom.grade_center(roster, header))
    zips = {f"download ({n}).zip": files for n, files in enumerate(downloads.values())}
    return feedback_on(folder, zips, "--gradebook", folder / "gc.csv")


def cells(row):
    return [cell.strip() for cell in row.locator("td").all_text_contents()]


def test_everyone_who_needs_attention_is_counted_and_nobody_else(out, browser):
    page = opened(browser, out / "index.html")
    listed = {
        panel.locator("summary strong").inner_text(): panel.locator(
            "bdi:not(.soft)"
        ).all_inner_texts()
        for panel in page.locator("#attention details").all()
    }
    assert listed == {
        "Enrolled, with nothing handed in": ["José Nørby"],
        "Stopped handing in": ["Student left"],
        "Sent the wrong week": ["Student mixed"],
        "Sent something that could not be checked": ["Student pdf"],
    }
    assert "Needs attention (4)" in page.inner_text("nav")
    assert "Nothing since week 1: 2 weeks missed" in page.inner_text("#attention")

    rows = page.locator(".grid").first.locator(".students tr")
    assert {row.locator("th .soft").inner_text(): cells(row) for row in rows.all()}.items() >= {
        "left": ["right", "missing", "missing"],
        "back": ["right", "missing", "right"],
        "mixed": ["right", "right", "wrong week"],
        "pdf": ["right", "right", "not checked"],
        "stuck": ["right", "right", "revisit"],
        "jn1": ["missing"] * 3,
    }.items()

    page.get_by_label("Find a student").fill("norby, jose")
    assert page.locator(".students tr:visible th").all_inner_texts() == ["José Nørby jn1"]
    page.get_by_label("Find a student").fill("nobody at all")
    assert page.locator("#nobody").is_visible()


def test_a_misconception_has_its_own_weeks_denominator_and_its_resubmissions(out, browser):
    [tag] = {r["mistake"] for r in table(out / "results.csv") if r["part"] == "bikers_mean"} - {""}
    idea = course.mistake_label("bikers", tag).idea.title
    page = opened(browser, out / "index.html")
    card = page.locator("#reteach li").filter(has=page.get_by_role("heading", name=idea)).first
    assert "1 of 7 students" in card.locator(".standing").inner_text()
    assert "1 of 2 students who showed it" in card.inner_text()
    assert "Week 8 · Exercise" in card.inner_text()
    assert "12" in card.locator(".prose").first.inner_text()
    trend = page.locator(".trends tbody").filter(has_text=idea)
    assert cells(trend.locator("tr").filter(has_text="still standing"))[-1] == "1 of 7"
    assert cells(trend.locator("tr").filter(has_text="mended"))[-1] == "1 of 2"


def test_it_fits_a_phone_and_prints_its_names(out, browser):
    for name in ("index.html", "lecture.html", "students/stuck.html"):
        page = opened(browser, out / name, viewport={"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page = opened(browser, out / "index.html")
    page.evaluate("for (const d of document.querySelectorAll('.listed')) d.open = false")
    page.emulate_media(media="print")
    assert page.locator("#attention").get_by_text("José Nørby").is_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) <= 4


def test_a_student_is_told_of_a_wrong_week_but_not_of_what_is_put_right(out):
    assert "handed in for week 8" in text_of(out / "students/mixed.html")
    assert "PDF" in text_of(out / "students/pdf.html")
    assert "PDF" not in text_of(out / "students/resent.html")


def test_weeks_not_yet_begun_are_passed_over(out):
    assert "Was it saved" not in text_of(out / "students/whole.html")
    assert "blank" not in {row["outcome"] for row in table(out / "submissions.csv")}


def test_a_later_copy_with_one_answer_hides_no_work(out):
    rows = [r for r in table(out / "results.csv") if r["notebook"] == "week08"]
    split, steady = (
        {r["part"]: r["status"] for r in rows if r["student"] == s} for s in ("split", "steady")
    )
    assert split == steady | {"clinic_mean": "incorrect"}
    assert "From full.ipynb (handed in 8 Feb, 10:00)" in text_of(out / "students/split.html")


def test_the_upload_stands_alone_and_is_about_its_own_assignment(out):
    [row] = [r for r in table(out / "gradebook-upload.csv") if r["Username"] == "stuck"]
    text = row["Feedback to Learner"]
    assert "Week 2" not in text
    assert re.search(
        r"12.*Question \(bikers_mean\): .+?<br>Your answer: 0\.41\d+<br>Not yet: \w", text
    )


@pytest.mark.parametrize(
    ("title", "lms", "handed_in", "weeks"),
    [
        ("Workbook 1", Lms.BLACKBOARD, "8 8 7", [8]),
        ("Workbook 1", Lms.BLACKBOARD, "8 7", []),
        ("Week 8", Lms.BLACKBOARD, "7", [8]),
        ("Week 8", Lms.BLACKBOARD, "7 7 8", [8]),
        ("Week 9", Lms.BLACKBOARD, "8 8 8 9", [8]),
        ("", Lms.CANVAS, "678 678 7", [6, 7, 8]),
        ("", None, "7 7 7 8 8", []),
        ("", None, "7 8 8 8", [8]),
    ],
)
def test_which_week_was_set(title, lms, handed_in, weeks):
    notebooks = [{f"week0{number}" for number in student} for student in handed_in.split()]
    assert weeks_set(Assignment("", title, lms), notebooks) == [f"week0{n}" for n in weeks]


def test_attempts_whose_dates_cannot_be_read_say_so(tmp_path):
    files = {
        "1-9 - One - 9 février 2027 21h04/a.ipynb": answering(bikers_mean=0.1),
        "1-9 - One - 10 février 2027 9h00/a.ipynb": answering(bikers_mean=0.2),
    }
    assert "could not be read" in text_of(feedback_on(tmp_path, {"a.zip": files}) / "index.html")
