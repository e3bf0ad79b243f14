"""A saved notebook is never marked against a question that it does not show."""

from dataclasses import replace

import pytest

from bayesbook import Gamma, catalogue, course, start
from bayesbook.batch.notebook_file import read_job
from bayesbook.marking.problem import Problem
from bayesbook.notebook.marker import Marker
from tests import classroom

ANSWERS = {"bikers_mean": 7 / 16, "bikers_words": "The data weigh more.", "clinic_mean": 23 / 6}


def stamps_before(**changes):
    """Week 8's stamps, as they were when `bikers` had other numbers."""
    today = course.problem("bikers")
    before = replace(today, given={**today.given, **changes})
    stamps = classroom.notebook("week08")["metadata"]["bayesbook"]["stamps"]
    return stamps, stamps.replace(today.stamp, before.stamp)


def assert_only_bikers_mean_is_withheld(mark):
    verdicts = {**mark("bikers").parts, **mark("clinic").parts}
    assert [verdicts[name].status for name in ANSWERS] == ["error", "noted", "correct"]
    assert "has changed" in verdicts["bikers_mean"].message
    assert verdicts["bikers_posterior"].status == "blank"


def test_a_check_cell_withholds_its_verdict_when_the_numbers_have_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    grader, _, _ = start("week08", stamps=stamps_before(trials=13)[1])
    assert_only_bikers_mean_is_withheld(lambda name: grader.check(name, ANSWERS).feedback)


@pytest.mark.parametrize("lost", [{"set-up": ""}, {}])
def test_a_batch_finds_the_stamps_in_the_set_up_cell_or_the_metadata(lost):
    book = classroom.notebook("week08", lost)
    today, before = stamps_before(successes=4)
    if not lost:
        book["metadata"] = {}
    job = read_job(classroom.saved(book).replace(today.encode(), before.encode()))
    assert_only_bikers_mean_is_withheld(lambda name: Marker(job.sheet).mark(name, ANSWERS))


def test_rewording_keeps_a_stamp_and_reordering_options_does_not(monkeypatch):
    exercise = course.exercise("credible")
    today = course.problem("credible").stamp
    monkeypatch.setattr(exercise, "story", "In 2 words: {centre:.3f}")
    assert Problem.as_declared(exercise).stamp == today
    assert Problem(exercise, exercise.given, exercise.settings[0], seed=1).stamp != today


def test_a_released_stamp_is_still_computed_the_same_way():
    given = {"prior": Gamma(17, 5), "total": 6, "exposure": 1}
    assert replace(course.problem("clinic"), given=given).stamp == "511f"


@pytest.mark.parametrize("week", catalogue.weeks())
def test_a_new_notebook_is_up_to_date(week):
    sheet = read_job(classroom.saved(classroom.notebook(week))).sheet
    assert sheet.stamps
    assert not any(sheet.is_outdated(e.id, course.problem(e.id).stamp) for e in sheet.exercises)
