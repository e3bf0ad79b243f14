"""`bayesbook feedback`, run as a TA runs it."""

import os
import signal
import subprocess

import pytest
from markupsafe import Markup

from bayesbook import course
from bayesbook.render.pages import prose
from tests import classroom
from tests.batch.desk import COMMAND, MARKUP, answering, feedback, opened, table
from tests.classroom import attempt, notebook, of_code, read_files, saved, write_files, zipped

WEEKS = ("week08", "week15")


def test_a_class_of_thirty_gets_the_expected_verdicts(tmp_path):
    students = classroom.generated_class(WEEKS, 30)
    write_files(tmp_path, {"gradebook.zip": zipped(classroom.download(students))})
    done = feedback(tmp_path / "gradebook.zip", "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    assert "30 checked" in done.stdout
    rows = {(row["student"], row["part"]): row for row in table(tmp_path / "out/results.csv")}
    for student in students:
        for part, (status, mistakes) in student.expected.items():
            row = rows[student.user, part]
            assert (row["status"], row["mistake"] in mistakes) == (status, True), row
    assert len({row["mistake"] for row in rows.values()}) > 15
    assert len(list((tmp_path / "out/students").iterdir())) == 30


@pytest.fixture(scope="module")
def messy(tmp_path_factory):
    """A folder with the download, the Grade Center file, and the feedback in `out`."""
    folder = tmp_path_factory.mktemp("messy")
    early, late = "2027-02-01-09-00-00", "2027-02-02-09-00-00"
    untouched = {f"{week}.ipynb": answering(week) for week in ("week01", "week02")}
    misspelt = {"bikers_mean": "bikers_mean = 0.9", "clinic_mean": "clinic_maen = 1.5"}
    files = (
        attempt("twice", {"a.ipynb": answering(bikers_mean=0.111)}, early)
        | attempt("twice", {"a.ipynb": answering(bikers_mean=0.222)}, late)
        | attempt("unsaved", {"a.ipynb": answering(bikers_mean=0.313)}, early)
        | attempt("unsaved", {"a.ipynb": answering()}, late)
        | attempt("emptied", {"a.ipynb": answering(bikers_mean=0.141)}, early)
        | attempt("emptied", {"a.ipynb": answering(bikers_mean="''")}, late)
        | attempt("cut", {"a.ipynb": answering(bikers_mean=0.151)}, early)
        | attempt("cut", {"a.ipynb": answering(bikers_mean=0.161)[:900]}, late)
        | attempt("renamed", {"a.pdf": b"%PDF", "a.txt": answering(bikers_mean="5/12")})
        | attempt("both", {"a.zip": zipped({w: answering(w, bikers_mean=0.171) for w in WEEKS})})
        | attempt("markup", {"<b>.ipynb": answering(bikers_words=repr(f"=1+1 {MARKUP}"))})
        | attempt("resent", {"a.ipynb": answering(), "b.ipynb": b""}, early)
        | attempt("resent", {"b.ipynb": answering(bikers_mean=0.9)}, late)
        | attempt("folder", {"a.ipynb": answering(bikers_mean=0.9), **untouched})
        | attempt("misspelt", {"a.ipynb": saved(notebook("week08", misspelt))})
        | attempt("short", {"a.ipynb": answering("week15", slope_boxes=[3])})
        | attempt("receipt", {})
        | attempt("two", {"a.ipynb": b"", "b.ipynb": b""})
        | attempt("pdf", {"a.pdf": b"%PDF", "data.json": b"{}"})
        | attempt("foreign", {"week08.ipynb": saved(of_code("x = 1"))})
        | attempt("empty", {"a.ipynb": b""})
        | attempt("huge", {"a.ipynb": saved(of_code(*["1"] * 6000))})
    )
    enrolled = "twice renamed markup pdf absent resent folder misspelt short receipt two"
    roster = {user: {} for user in enrolled.split()}
    write_files(folder, {"in.zip": zipped(files), "gc.csv": classroom.grade_center(roster)})
    done = feedback(folder / "in.zip", "--out", folder / "out", "--gradebook", folder / "gc.csv")
    assert done.returncode == 0, done.stderr
    (folder / "printed.txt").write_text(done.stdout, encoding="utf-8")
    return folder


def test_every_submission_gets_a_row(messy):
    outcomes = {}
    for row in table(messy / "out/submissions.csv"):
        outcomes.setdefault(row["student"], []).append(row["outcome"])
        assert row["notes"] or row["outcome"] == "checked"
    assert outcomes == {
        "twice": ["superseded", "checked"],
        "unsaved": ["checked", "blank"],
        "emptied": ["checked", "blank"],
        "cut": ["checked", "unreadable"],
        "renamed": ["checked"],
        "both": ["checked", "checked"],
        "markup": ["checked"],
        "resent": ["blank", "unreadable", "checked"],
        "folder": ["checked"],
        "misspelt": ["checked"],
        "short": ["checked"],
        "two": ["unreadable", "unreadable"],
        "receipt": ["no-notebook"],
        "pdf": ["no-notebook"],
        "foreign": ["not-workbook"],
        "empty": ["unreadable"],
        "huge": ["too-large"],
    }


def test_a_page_shows_the_attempt_that_counts_and_no_other_students(messy):
    own = {
        "twice": "0.222",
        "unsaved": "0.313",
        "emptied": "0.141",
        "cut": "0.151",
        "both": "0.171",
    }
    for page in (messy / "out/students").iterdir():
        text = page.read_text(encoding="utf-8")
        shown = [answer for answer in [*own.values(), "0.111"] if answer in text]
        assert shown == ([own[page.stem]] if page.stem in own else [])
        assert "0.4375" not in text


def test_a_page_says_what_to_reread_and_practise(messy, browser):
    page = opened(browser, messy / "out/index.html")
    assert course.mistake_label("bikers", "raw_rate").title in page.inner_text("#reteach")
    page.get_by_label("Find a student").fill("RENA")
    page.locator(".grid a:visible").click()
    steps = page.inner_text(".next")
    assert "Bayes Rules!" in steps
    assert 'practice("bikers")' in steps


def told(messy, student):
    """A student's page, and their feedback in the upload."""
    [row] = [r for r in table(messy / "out/gradebook-upload.csv") if r["Username"] == student]
    page = (messy / f"out/students/{student}.html").read_text(encoding="utf-8")
    return page, row["Feedback to Learner"]


def test_a_student_is_told_which_attempt_was_checked(messy):
    assert all("a.ipynb (handed in 2 Feb, 09:00)" in text for text in told(messy, "twice"))
    assert not any("handed in" in text for text in told(messy, "renamed"))


def test_nobody_is_asked_again_for_what_they_have_sent_again(messy):
    assert not any("not checked" in text.lower() for text in told(messy, "resent"))


def test_files_that_are_refused_for_one_cause_share_a_line(messy):
    for text in told(messy, "two"):
        assert "a.ipynb, b.ipynb" in text
        assert text.count("The file is empty") == 1


def test_a_receipt_is_not_shown_as_the_students_file(messy):
    assert not any(".txt" in text for text in told(messy, "receipt"))


def test_a_misspelt_name_is_pointed_out_in_an_exercise_that_is_otherwise_blank(messy):
    page, upload = told(messy, "misspelt")
    assert "clinic_maen" in page
    assert "clinic_maen" in upload
    assert "three dots" not in page + upload


def test_a_tag_that_names_the_missing_piece_is_for_staff_alone(messy):
    rows = table(messy / "out/results.csv")
    [tag] = [row["mistake"] for row in rows if row["student"] == "short" and row["mistake"]]
    assert tag.startswith("left_out_")
    for text in told(messy, "short"):
        assert tag.replace("_", " ") not in text.lower().replace("_", " ")


def test_one_search_finds_any_student_by_their_full_name(messy, browser):
    page = opened(browser, messy / "out/index.html")
    for student, tables in {"both": 2, "short": 1, "pdf": 1}.items():
        page.get_by_label("Find a student").fill(f"Student {student}")
        assert page.locator(".grid:visible").count() == tables
        assert (
            page.locator(".grid a:visible").all_text_contents() == [f"Student {student}"] * tables
        )


def test_the_class_report_quotes_the_question_and_lists_who_sent_nothing(messy, browser):
    page = opened(browser, messy / "out/index.html")
    story = Markup(prose(course.problem("bikers").story)).striptags()
    assert story in " ".join(page.text_content("#reteach").split())
    assert page.locator("#attention .columns .soft").first.text_content() == "absent"


def test_students_text_stays_text(messy, browser):
    [words] = [r for r in table(messy / "out/results.csv") if r["status"] == "noted"]
    assert words["answer"] == f"'=1+1 {MARKUP}"
    for name in ("index.html", "students/markup.html"):
        page = browser.new_page()
        requests = []
        page.on("request", requests.append)
        page.goto((messy / "out" / name).as_uri())
        assert MARKUP in page.text_content("body")
        assert page.locator("img, b").count() == 0
        assert len(requests) == 1


def test_the_upload_is_filled_in_and_the_unmatched_are_listed(messy):
    rows = {row["Username"]: row for row in table(messy / "out/gradebook-upload.csv")}
    assert "bikers_mean" in rows["renamed"]["Feedback to Learner"]
    assert "a PDF, not a notebook" in rows["pdf"]["Feedback to Learner"]
    assert not rows["absent"]["Feedback to Learner"]
    assert not any(row[classroom.ITEM] for row in rows.values())
    assert "both, cut, emptied, empty" in (messy / "printed.txt").read_text(encoding="utf-8")


def test_each_name_opens_its_own_page(tmp_path, browser):
    words = {"a/week08": "First", "b/week08": "Half a pair: \\ud83d", "A #1 100% é <i>": "Third"}
    files = {f"{name}.ipynb": answering(bikers_words=f"'{text}'") for name, text in words.items()}
    feedback(write_files(tmp_path / "in", files), "--out", tmp_path / "out")
    page = opened(browser, tmp_path / "out/index.html")
    for name, text in words.items():
        page.locator("#grid").get_by_role("link", name=name).click()
        assert page.inner_text("h1").startswith(f"Feedback for {name}")
        assert page.inner_text(".part .quote").startswith(text[:4])
        page.go_back()


def test_someone_elses_notebook_is_not_run_even_unconfined(tmp_path):
    write_files(tmp_path, {"a.ipynb": saved(of_code(f"open({str(tmp_path / 'ran')!r}, 'w')"))})
    done = feedback(tmp_path, "--out", tmp_path / "out", "--no-sandbox")
    assert "1 not-workbook" in done.stdout
    assert not (tmp_path / "ran").exists()


def test_running_again_inside_the_input_leaves_no_stale_page(tmp_path):
    write_files(tmp_path, {"s01.ipynb": answering(), "s02.ipynb": answering()})
    feedback(tmp_path, "--out", tmp_path / "out")
    (tmp_path / "s02.ipynb").unlink()
    feedback(tmp_path, "--out", tmp_path / "out")
    assert [row["student"] for row in table(tmp_path / "out/submissions.csv")] == ["s01"]
    assert [page.name for page in (tmp_path / "out/students").iterdir()] == ["s01.html"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_being_stopped_leaves_the_last_runs_files_and_no_others(tmp_path, messy, ending):
    (temporary := tmp_path / "temporary").mkdir()
    out = write_files(tmp_path / "out", read_files(messy / "out"))
    write_files(tmp_path, {"s01.ipynb": answering(bikers_mean="__import__('time').sleep(60)")})
    running = subprocess.Popen(
        [*COMMAND, tmp_path / "s01.ipynb", "--out", out],
        stderr=subprocess.PIPE,
        env=os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm", "TMPDIR": str(temporary)},
    )
    shown = b""
    while b"Checking" not in shown and running.poll() is None:
        shown += running.stderr.read1()
    running.send_signal(ending)
    assert b"Traceback" not in running.communicate(timeout=30)[1]
    assert running.returncode != 0
    assert read_files(out) == read_files(messy / "out")
    assert not [*temporary.iterdir(), *out.glob(".*/")]


def test_the_grade_center_file_may_lie_among_the_submissions(tmp_path):
    write_files(tmp_path, {"s01.ipynb": answering(), "gc.csv": classroom.grade_center({"s01": {}})})
    feedback(tmp_path, "--out", tmp_path / "out", "--gradebook", tmp_path / "gc.csv")
    assert [row["student"] for row in table(tmp_path / "out/submissions.csv")] == ["s01"]


def test_a_missing_input_stops_the_run_with_one_line(tmp_path):
    done = feedback(tmp_path / "lost.zip", "--out", tmp_path / "out")
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    assert "lost.zip" in line


def test_a_graded_item_stops_the_run_with_one_line(tmp_path):
    graded = classroom.grade_center({"s01": {classroom.ITEM: "7"}})
    write_files(tmp_path, {"s01.ipynb": answering(), "gc.csv": graded})
    done = feedback(tmp_path, "--out", tmp_path / "out", "--gradebook", tmp_path / "gc.csv")
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1
    assert not (tmp_path / "out").exists()
