from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

import bayesbook
from bayesbook import catalogue, course
from bayesbook.authoring.verify import right_answers
from bayesbook.marking.blanks import looks_like
from bayesbook.marking.declare import Count
from bayesbook.marking.giveaways import answers_stated
from bayesbook.models import beta_binomial, gamma_poisson
from bayesbook.render.pictures import pictures_for

EXERCISES = course.all_exercises()


def wrong_answers(problem):
    for part in (part for part in problem.exercise.parts if part.judged):
        kind = problem.kinds[part]
        slips = [
            value for mistake in part.mistakes for value in mistake.wrong_values(problem.truth)
        ]
        for wrong in [*slips, *kind.near_misses(problem.truth[part.key])]:
            yield part.name, kind.typed(wrong)


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_no_message_hint_or_picture_gives_an_answer(exercise_id):
    problem = course.problem(exercise_id)
    said = [hint for part in problem.exercise.parts for hint in problem.hints(part)]
    for name, typed in wrong_answers(problem):
        feedback = problem.check({name: typed})
        if not feedback.parts[name].passed:
            said += [verdict.message for verdict in feedback.parts.values()]
    assert [(text, name) for text in said for name in answers_stated(text, problem)] == []
    for part in (part for part in problem.exercise.parts if part.against):
        backdrop = problem.public.call(part.against).values()
        assert repr(problem.truth[part.key]) not in map(repr, backdrop)


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_distributions_intervals_and_draws_are_pictured(exercise_id):
    problem = course.problem(exercise_id)
    pictured = ("distribution", "interval", "draws")
    expected = {part.name for part in problem.exercise.parts if part.kind.name in pictured}
    assert set(pictures_for(problem, problem.check(right_answers(problem)))) == expected


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_a_right_answer_that_was_rounded_is_never_called_wrong(exercise_id):
    problem = course.problem(exercise_id)
    right = right_answers(problem)
    for part in problem.exercise.parts:
        shape = getattr(part.kind, "entry", part.kind)
        if part.kind.name in ("number", "interval", "table") and not isinstance(shape, Count):
            for figures, allowed in ((3, {"correct"}), (2, {"correct", "imprecise"})):
                rounded = [f"{number:.{figures}g}" for number in np.ravel(right[part.name])]
                verdict = problem.check(right | {part.name: rounded}).parts[part.name]
                assert verdict.status in allowed


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_a_wrong_earlier_answer_never_breaks_a_later_part(exercise_id):
    problem = course.problem(exercise_id)
    right = right_answers(problem)
    absurd = [(name, typed) for name in right for typed in (0, -3, 1e9, (0, 0), "Gamma(2, 3)")]
    wrong = list(wrong_answers(problem))
    for slips in [*zip(absurd), *product(wrong[::3] + absurd[::4], wrong[::2])]:
        verdicts = problem.check(right | dict(slips)).parts.values()
        assert [(slips, verdict.fault) for verdict in verdicts if verdict.fault] == []


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_every_exercise_varies(exercise_id):
    assert len({bayesbook.variant(exercise_id, seed).story for seed in range(12)}) > 1


def test_no_answer_name_could_be_a_typo_for_another_exercises():
    names = [(e.id, part.name) for e in EXERCISES.values() for part in e.parts]
    pairs = combinations(names, 2)
    assert [(a, b) for (i, a), (j, b) in pairs if i != j and looks_like(a, b)] == []


def test_no_letter_is_usually_right():
    problems = map(course.problem, EXERCISES)
    letters = Counter(a for p in problems for a in right_answers(p).values() if isinstance(a, str))
    assert max(letters.values()) < letters.total() / 2


def test_every_week_has_enough_exercises_and_an_interpretation():
    weeks = catalogue.weeks()
    assert list(weeks) == [f"week{number:02}" for number in range(19)]
    assert len(EXERCISES) >= 80
    for sheet in list(weeks.values())[1:]:
        kinds = {part.kind for exercise in sheet.exercises for part in exercise.parts}
        assert len(sheet.exercises) >= (3 if sheet.optional else 5)
        assert kinds & {"choice", "sentence", "selection"}


@pytest.mark.parametrize(("name", "update"), [("bikers", beta_binomial), ("clinic", gamma_poisson)])
def test_the_core_updates_have_hundreds_of_variants(name, update):
    variants = [bayesbook.variant(name, seed) for seed in range(400)]
    assert len({repr(variant.given) for variant in variants}) > 300
    for variant in variants:
        posterior = update(**variant.given)
        answers = {f"{name}_posterior": posterior, f"{name}_mean": f"{posterior.mean():.2g}"}
        assert {variant.check(answers).parts[part].status for part in answers} == {"correct"}


def test_either_side_can_win_in_a_variant():
    variants = (bayesbook.variant("bikers", seed) for seed in range(60))
    verdicts = (v.check({"bikers_closer_to": "raw rate"}) for v in variants)
    statuses = Counter(feedback.parts["bikers_closer_to"].status for feedback in verdicts)
    assert min(statuses["correct"], statuses["incorrect"]) > 10


def test_a_clinic_variant_never_rewards_the_count_as_rate():
    for given in (bayesbook.variant("clinic", seed).given for seed in range(200)):
        assert given["total"] != given["prior"].rate + given["exposure"]
