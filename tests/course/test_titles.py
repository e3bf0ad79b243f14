import ast

import pytest

from bayesbook import catalogue, course, locations
from bayesbook.authoring.titles import faults_in_titles
from bayesbook.course import ideas, registry, topics
from bayesbook.course.labels import declared_labels
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Idea,
    Move,
    Number,
    Option,
    Selection,
    misconception,
)
from bayesbook.marking.general_mistakes import GENERAL_MISTAKES
from bayesbook.marking.problem import Problem


def asking(kind, answer=None, traps=()):
    exercise = Exercise(
        "sum", "A sum", "Take {n}.", topic=topics.BELIEF, move=Move.PRIOR, given={"n": 17}
    )

    @exercise.asks(kind, hints=["One.", "Two."], traps=traps)
    def sum_value(n):
        """Double it."""
        return answer or 2 * n

    return Problem.as_declared(exercise)


def squared(n):
    """This is {n} *squared*. What is doubling?"""
    return n * n


def test_every_shipped_mistake_has_a_written_title_and_idea():
    by_part = [declared_labels(course.problem(name)) for name in course.all_exercises()]
    labels = [label for parts in by_part for labels in parts.values() for label in labels]
    assert [label.tag for label in labels if not label.written] == []
    assert len({label.idea for label in labels}) < len({label.tag for label in labels}) / 3


def test_every_tag_that_a_kind_raises_has_a_title():
    raised = set()
    for path in (locations.PACKAGE / "marking").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(ast.Name("Diagnosis"), [ast.Constant(str(tag)), *_]):
                    raised.add(tag)
                case ast.Call(ast.Name("Remark"), [_, _, ast.Constant(str(tag))]):
                    raised.add(tag)
    assert len(raised) > 10
    assert raised - GENERAL_MISTAKES.keys() == set()


def test_near_synonyms_share_an_idea():
    dropped = [("bikers", "data_only"), ("bikers", "raw_rate"), ("glimpse", "prior_left_out")]
    assert {course.mistake_label(*each).idea for each in dropped} == {ideas.PRIOR_IGNORED}
    assert ideas.PRIOR_IGNORED in course.ideas_of("bikers")["bikers_mean"]


@pytest.mark.parametrize("exercise_id", ["bikers", "withdrawn"])
def test_a_tag_from_old_work_is_never_shown_bare(exercise_id):
    assert "long_gone" not in course.mistake_label(exercise_id, "long_gone").title
    assert course.mistake_label(exercise_id, "too_few_draws").title == "Used too few draws"


def test_an_exercise_is_shown_by_its_number_in_the_notebook():
    assert str(course.exercise_label("bikers")) == "Exercise 1: Update a Beta prior"
    later = course.exercise_label("bikers", catalogue.week("week15"))
    assert later.full == f"Week 15, exercise {later.number}: Update a Beta prior"


def test_a_mistake_with_no_title_is_shown_in_its_authors_words():
    choice = Choice(Option("up", "It rises."), Option("goes_down", "It falls by {n}.", "Why?"))
    problems = asking(Number(), traps=[misconception(squared)]), asking(choice, "up")
    titles = [label.title for p in problems for label in declared_labels(p)["sum_value"]]
    assert titles == ["This is 17 squared", "Chose “It falls by 17”"]
    assert [fault for problem in problems for fault in faults_in_titles(problem)] == []


@pytest.mark.parametrize(
    ("title", "idea", "advice"),
    [
        ("squared", ideas.ARITHMETIC, "says what the student did"),
        ("Did not get 34", ideas.ARITHMETIC, "gives away sum_value"),
        ("Squared {n}", ideas.ARITHMETIC, "plain text"),
        ("Squared the number", "arithmetic", "needs an idea"),
        ("Counted all the trials as failures", ideas.ARITHMETIC, "under one idea"),
        ("Squared the number", Idea("sums", ideas.ARITHMETIC.title), "half matches"),
    ],
)
def test_the_build_refuses_a_poor_title_or_idea(title, idea, advice):
    problem = asking(Number(), traps=[misconception(title=title, idea=idea)(squared)])
    assert advice in " ".join(faults_in_titles(problem))


def test_the_title_of_a_missed_option_may_not_name_it():
    odd = Option("odd", "It is odd.", if_missed="Halve it.", missed_title="Missed that it is odd")
    assert "gives it away" in " ".join(faults_in_titles(asking(Selection(odd), {"odd"})))


def test_each_exercise_has_its_own_file_under_the_first_week_that_sets_it():
    for path in (path for path in registry.exercise_files() if path.parent.name != "exercises"):
        assert [declared.id for declared in registry.declared_in(path)] == [path.stem]
        assert catalogue.first_week_of(path.stem).file == f"{path.parent.name}.ipynb"
        assert "course.exercises" not in path.read_text(encoding="utf-8")
