"""First tries in the ranking, and the page for the lecture."""

import pytest

from bayesbook import catalogue, course
from bayesbook.batch.entries import Entry, Outcome
from bayesbook.batch.intake import Submission
from bayesbook.batch.lecture import slides
from bayesbook.batch.output import output_folder
from bayesbook.batch.reports import write_reports
from bayesbook.batch.spread import spread_of
from bayesbook.batch.term import Term
from tests.batch.desk import opened, table, text_of

RIGHT = {"bikers_posterior": "Beta(7, 9)", "bikers_mean": 0.4375, "bikers_closer_to": "raw rate"}


def tag_of(part, typed):
    return course.check("bikers", RIGHT | {part: typed}).parts[part].mistake


def entry(student, answers, first_tries, exercise="bikers"):
    sheet = catalogue.first_week_of(exercise)
    marked = {exercise: course.check(exercise, answers)}
    submission = Submission("a.ipynb", student)
    return Entry(submission, "a.ipynb", Outcome.CHECKED, [], sheet, marked, first_tries)


@pytest.fixture(scope="module")
def term():
    """Six mended a mistake, one still shows another, and one has a notebook with no record."""
    mended = {"bikers_mean": [tag_of("bikers_mean", 5 / 12)], "bikers_posterior": []}
    clean = {"bikers_mean": [], "bikers_posterior": []}
    swapped = {"bikers_posterior": "Beta(9, 7)"}
    stuck = clean | {"bikers_posterior": [tag_of("bikers_posterior", "Beta(9, 7)")]}
    return Term(
        [
            *(entry(f"mender{n}", RIGHT, mended) for n in range(6)),
            entry("rounder", RIGHT | {"bikers_mean": 0.438}, clean),
            entry("stuck", swapped, stuck),
            entry("unrecorded", RIGHT, {}),
        ]
    )


def test_first_tries_are_ranked_and_counted_but_never_named(term, tmp_path, browser):
    with output_folder(tmp_path, "feedback") as folder:
        write_reports(folder, term)
    tag = tag_of("bikers_mean", 5 / 12)
    first, second = table(tmp_path / "first-tries.csv")
    assert list(first.values()) == [term.weeks[0].name, "bikers", "bikers_mean", tag, "6"]
    assert second["students"] == "1"
    page = opened(browser, tmp_path / "index.html")
    card = page.locator("#reteach li").first
    assert "6 of 8 students" in card.locator(".first").inner_text()
    assert "0 of 9 students" in card.locator(".standing").inner_text()
    assert "mender" not in page.inner_html("#reteach")
    pages = (text_of(tmp_path / f"students/{name}.html") for name in ("mender0", "unrecorded"))
    assert next(pages).replace("mender0", "unrecorded") == next(pages)
    lecture = (tmp_path / "lecture.html").read_text(encoding="utf-8")
    assert not any(student in lecture for student in term.students)


def test_a_crash_of_the_checker_is_logged_once_for_staff_alone(tmp_path):
    entries = [entry(student, RIGHT, {}) for student in ("a", "b")]
    for each in entries:
        each.faults = ["Traceback: ZeroDivisionError"]
    with output_folder(tmp_path, "feedback") as folder:
        write_reports(folder, Term(entries))
    assert (tmp_path / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert "errors.log" in text_of(tmp_path / "index.html")
    assert "Traceback" not in text_of(tmp_path / "students/a.html")


def test_the_spread_is_of_first_answers_and_roundings_share_a_bar(term):
    slide = slides(term)[0]
    [bars] = slide.spread.charts
    assert [(bar.text, bar.students) for bar in bars] == [("0.417", 6), ("0.438", 2)]
    assert slide.picture


def test_an_option_that_was_picked_first_counts_though_it_was_mended():
    problem = course.problem("bikers")
    part = next(part for part in problem.kinds if part.name == "bikers_closer_to")
    tried = {part.name: [tag_of(part.name, "prior mean")]}
    entries = [entry("a", RIGHT, tried), entry("b", RIGHT, tried), entry("c", RIGHT, {})]
    [bars] = spread_of(problem, part, entries).charts
    assert {bar.text: bar.students for bar in bars} == {"raw rate": 1, "prior mean": 2}
