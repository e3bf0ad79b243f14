import re

import pytest
from click.testing import CliRunner

from bayesbook import catalogue, course
from bayesbook.cli import app
from bayesbook.errors import UserError
from bayesbook.marking.syllabus import Move
from bayesbook.marking.verdict import Status
from bayesbook.student.choosing import most_needed, named
from bayesbook.student.history import History, exercises_of
from bayesbook.student.progress import progress_of
from bayesbook.student.record import Attempt, Record


def tried(part, status, seed=None, mistake=None, notebook="week08"):
    exercise = course.exercise(part.partition("_")[0])
    statuses = {each.name: Status.BLANK for each in exercise.parts} | {part: Status(status)}
    return Attempt(notebook, exercise.id, seed, statuses, {part: mistake} if mistake else {})


def slip(seed):
    return tried("bikers_posterior", "incorrect", seed, "trials_as_failures")


def posterior(seed, status="correct"):
    return tried("bikers_posterior", status, seed)


def pick(*attempts):
    history = History(attempts)
    return most_needed(history, history.on_offer())


@pytest.mark.parametrize(
    ("later", "cured"),
    [
        ([posterior(1), posterior(2)], True),
        ([posterior(1), posterior(2), posterior(None), slip(None)], True),
        ([posterior(1, "unreadable"), posterior(1), posterior(2, "imprecise"), posterior(2)], True),
        ([posterior(None), posterior(1)], False),
        ([posterior(1), posterior(1)], False),
        ([posterior(1), posterior(2, "incorrect"), posterior(2)], False),
        ([posterior(1), posterior(2), slip(3)], False),
        ([tried("bikers_reason", "correct", seed) for seed in (1, 2)], False),
        ([tried("bikers_mean", "correct", seed) for seed in (1, 2)], False),
        ([posterior(1, "follows"), posterior(2, "follows")], False),
        ([posterior(1, "incorrect"), posterior(2, "incorrect")], False),
    ],
)
def test_what_cures_a_mistake(later, cured):
    (spot,) = History([slip(None), *later]).weak_spots
    assert spot.cured is cured


@pytest.mark.parametrize("own_part", ["incorrect", "blank", "follows", "correct"])
def test_only_a_mistakes_own_part_can_cure_it_in_every_exercise(own_part):
    for exercise in exercises_of(catalogue.weeks().values()):
        for part in (part for part in exercise.parts if part.judged):
            for tag in [mistake.tag for mistake in part.mistakes if mistake.tag][:1]:
                right = dict.fromkeys((each.name for each in exercise.parts), Status.CORRECT)
                wrong = right | {part.name: Status.INCORRECT}
                made = Attempt("review", exercise.id, 1, wrong, {part.name: tag})
                later = right | {part.name: Status(own_part)}
                fresh = [Attempt("review", exercise.id, seed, later, {}) for seed in (2, 3)]
                (spot,) = History([made, *fresh]).weak_spots
                assert spot.cured is (own_part == "correct"), part.name


def finished(exercise_id):
    statuses = {part.name: Status.CORRECT for part in course.exercise(exercise_id).parts}
    return Attempt("week08", exercise_id, None, statuses, {})


def test_an_unrecognised_wrong_answer_comes_before_finished_and_untried_exercises():
    others = [finished(e.id) for e in catalogue.week("week08").exercises if e.id != "clinic"]
    wrong = tried("clinic_mean", "incorrect")
    assert pick(*others, wrong).exercise.id == "clinic"
    assert pick(others[0], wrong).exercise.id == "clinic"


def test_an_exercise_answers_to_the_titles_that_are_printed():
    for week in catalogue.weeks().values():
        for entry in week.exercises:
            label = course.exercise_label(entry.id, week)
            for name in (entry.id, entry.title, f"Practice: {entry.title}", label, label.full):
                assert [exercise.title for exercise in named(name)] == [entry.title]


def test_the_latest_mistake_comes_first():
    other = tried("clinic_posterior", "incorrect", mistake="rate_not_updated")
    assert pick(slip(1), other).exercise.id == "clinic"
    assert pick(slip(1), other, slip(2)).exercise.id == "bikers"


def test_without_mistakes_the_longest_unseen_comes_first_even_after_run_all():
    entries = catalogue.week("week08").exercises[::-1]
    attempts = [tried(entry.parts[0].name, "correct") for entry in entries]
    assert pick(*attempts, attempts[0]).exercise.id == entries[0].id


def test_the_introduction_is_offered_only_when_nothing_else_is_begun():
    first = catalogue.week("week00").exercises[0]
    warm_up = tried(first.parts[0].name, "incorrect", mistake="a_slip", notebook="week00")
    assert pick(warm_up).exercise.id == first.id
    assert pick(posterior(1), warm_up).exercise.id != first.id


def test_an_exercise_that_is_not_released_is_ignored():
    assert History([slip(1)._replace(exercise="withdrawn")]).on_offer() == []


def test_what_was_left_out_is_never_named(tmp_path):
    record = Record(tmp_path)
    record.add(tried("simulate_steps", "incorrect", mistake="left_out_take_quantiles"))
    shown = progress_of(record)
    assert "Mistakes to work on" in shown.text
    assert "quantiles" not in shown.text + shown.html


def progress(*arguments):
    return (
        CliRunner().invoke(app, ["progress", *map(str, arguments)], catch_exceptions=False).stdout
    )


def test_the_command_shows_weeks_moves_mistakes_and_no_score(tmp_path, monkeypatch):
    record = Record(tmp_path)
    for attempt in (slip(None), slip(1), finished("clinic")):
        record.add(attempt)
    text = progress(tmp_path)
    words = " ".join(text.split())
    assert text.splitlines()[2] == "What to do next"
    for exercise_id, state in (("clinic", "done"), ("bikers", "in progress")):
        assert f"{course.exercise(exercise_id).title}: {state}" in words
    label = course.mistake_label("bikers", "trials_as_failures")
    for expected in (label.title, label.idea.title, "On 2 problems", "chapter 3", *Move):
        assert expected in words
    assert 'practice("bikers")' in text
    assert not re.search("clinic|trials.as.failures", words.replace(label.title, ""))
    assert not re.search(r"%|\d ?(/|of) ?\d|points", text)
    (tmp_path / "drafts").mkdir()
    monkeypatch.chdir(tmp_path / "drafts")
    assert progress() == text


def test_the_command_with_no_record_or_no_folder(tmp_path):
    assert "No checks are recorded" in progress(tmp_path)
    assert not list(tmp_path.iterdir())
    with pytest.raises(UserError, match="not a folder"):
        progress(tmp_path / "missing")
