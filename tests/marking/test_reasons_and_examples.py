from dataclasses import replace

import pytest

from bayesbook import course
from bayesbook.authoring.masters import master_paths, read_master
from bayesbook.authoring.teaching import faults_in_sections, faults_in_steps
from bayesbook.authoring.verify import faults_in, right_answers
from bayesbook.course import registry, topics
from bayesbook.errors import UserError
from bayesbook.marking.declare import Exercise, Function, Move, Number
from bayesbook.marking.problem import Problem
from bayesbook.marking.worked_examples import worked_example
from bayesbook.notebook.hints import Hints, split_request
from bayesbook.render.cards import card_html, card_text


def tripling(steps=(), reason="", candidates=range(4, 40)):
    exercise = Exercise("thrice", "Thrice", "Take {n}.", topic=topics.BELIEF, move=Move.PRIOR)
    exercise.given, exercise.vary = {"n": 7}, {"n": candidates}

    @exercise.asks(Number(), hints=["One.", "Two."], steps=steps, reason=reason)
    def thrice_value(n):
        """Triple it."""
        return 3 * n

    return Problem.as_declared(exercise)


def step_faults(problem):
    return " ".join(faults_in_steps(problem, problem.exercise.parts[0]))


def ask(problem, part, times):
    hints, blank = Hints(), problem.check({})
    return [hints.next_for(problem, blank, part=part) for _ in range(times)][-1]


def test_a_reason_shows_only_once_its_part_is_correct():
    answers = {"clinic_posterior": "Gamma(23, 5)", "clinic_mean": 4.6}
    assert "Why" not in card_text(course.check("clinic", answers))
    solved = course.check("clinic", right_answers(course.problem("clinic")))
    assert "Why: A Gamma's mean is s/r." in card_text(solved)
    assert card_html(solved).count("data-reason") == 2
    assert solved.parts["clinic_mean"].without_reason == "That's right."


def test_reasons_stand_beside_the_students_own_words():
    answers = {"bikers_posterior": "Beta(7, 9)", "bikers_mean": 0.9, "bikers_words": "It is near."}
    before, _, beside = card_html(course.check("bikers", answers)).partition("Your words</")
    assert "data-reason" not in before
    assert beside.count("data-reason") == 1
    assert beside.index("It is near.") < beside.index('data-reason="bikers_posterior"')


def test_a_reason_may_not_hold_the_answer(monkeypatch):
    exercise = tripling(reason=r"It is $\frac{42}{2}$.").exercise
    monkeypatch.setattr(registry, "all_exercises", lambda: {"thrice": exercise})
    assert "gives away thrice_value" in " ".join(faults_in(exercise))


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        (["Double: {twice := 2 * n}.", "Add one more: {= twice + n:.1f}."], ""),
        (["Double: {= 2 * n}."], "its steps end at 14, but its function gives 21"),
        (["Think hard."], "must calculate the answer last"),
        (["As for 21: {= 3 * n}."], "every worked example gives an answer away"),
        ("{= 3 * n}", "a list of texts"),
    ],
)
def test_the_build_verifies_the_steps(steps, advice):
    faults = step_faults(tripling(steps))
    assert advice in faults if advice else not faults


@pytest.mark.parametrize("cheat", ["value", "thrice_value(n)"])
def test_steps_cannot_just_quote_the_reference(cheat):
    with pytest.raises(NameError):
        step_faults(tripling([f"It is {{= {cheat}}}."]))


def test_a_function_is_worked_on_one_of_its_inputs():
    problem = tripling()
    problem.exercise.parts[0] = replace(
        problem.exercise.parts[0],
        kind=Function("x", (5,), (9,)),
        reference=lambda n: lambda x: n * x,
        steps=["For 9 it gives {= n * 9}."],
    )
    assert step_faults(problem) == ""


def test_an_example_never_shows_the_answer_to_a_variant_or_to_the_notebook():
    exercise = tripling(["It is {= 3 * n}."], candidates=[4, 7, 12, 21, 30]).exercise
    for n in (4, 12, 21, 30):
        in_hand = Problem(exercise, {"n": n}, {}, seed=n)
        shown = worked_example(in_hand, exercise.parts[0]).problem.given["n"]
        assert {shown, 3 * shown}.isdisjoint({3 * n} | {21} - {n}) and shown != 7


@pytest.mark.parametrize("seed", [None, *range(20)])
def test_the_answer_in_a_worked_example_is_wrong_for_the_problem_in_hand(seed):
    problem = course.problem("clinic", seed)
    for part in problem.exercise.parts:
        result = worked_example(problem, part).working.result
        assert not problem.check({part.name: result}).parts[part.name].passed


def test_hints_pile_up_and_end_in_a_worked_example():
    problem = course.problem("bikers")
    shown = [ask(problem, "mean", times).text for times in range(1, 5)]
    assert [text.count("Hint ") for text in shown] == [1, 2, 2, 2]
    assert ["Worked example" in text for text in shown] == [False, False, True, True]
    assert "\n1. " in shown[-1] and "\n2. " in shown[-1]
    assert "$" not in shown[-1]
    assert "<mfrac" in ask(problem, "bikers_mean", 3).html


def test_a_lettered_part_points_to_its_section():
    problem = course.problem("bikers")
    assert f"“{problem.exercise.section}” in the lesson of Week 8" in ask(problem, "reason", 3).text
    assert "Ask yourself" in ask(problem, "words", 1).text


def test_a_part_with_no_steps_points_to_the_reading():
    assert topics.BELIEF.reading in ask(tripling(), None, 3).text


def test_the_build_refuses_a_section_that_the_lesson_lacks(monkeypatch):
    master = read_master(next(path for path in master_paths() if "week08" in path.name))
    assert list(faults_in_sections(master)) == []
    monkeypatch.setattr(course.exercise("bikers"), "section", "Nowhere")
    assert '"Nowhere"' in next(faults_in_sections(master))


def test_a_hint_is_asked_for_by_exercise_or_by_part():
    assert split_request("bikers") == ("bikers", None)
    assert split_request("bikers_closer_to") == ("bikers", "bikers_closer_to")
    assert split_request("bikers", "mean") == ("bikers", "mean")
    with pytest.raises(UserError, match="in quotes"):
        split_request(0.4375)
    with pytest.raises(UserError, match='"bikers_mean"'):
        ask(course.problem("bikers"), "average", 1)
