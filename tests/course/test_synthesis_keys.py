"""Keys of weeks 8 and 15 against base R's, which tests/data/synthesis_keys.R made."""

import csv
from pathlib import Path

import pytest

from bayesbook import course
from bayesbook.marking.variants import make_variant
from bayesbook.marking.verdict import Status
from bayesbook.models import Beta, Discrete, Distribution, Gamma

KEYS = Path(__file__).parents[1] / "data" / "synthesis_keys.csv"
ROWS = list(csv.DictReader(KEYS.read_text().splitlines()))


def as_numbers(answer):
    if isinstance(answer, str):
        return [float(answer == "check_finds_a_fault")]
    if isinstance(answer, Discrete):
        return [answer.mean(), answer.std()]
    if isinstance(answer, Distribution):
        return list(answer.parameters)
    return [answer] if isinstance(answer, float) else list(answer)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['part']}-{row['seed']}")
def test_the_key_agrees_with_r(row):
    name, _, key = row["part"].partition("_")
    exercise = course.exercise(name)
    problem = make_variant(exercise, int(row["seed"])) if row["seed"] else course.problem(name)
    in_r = [float(value) for value in row["values"].split()]
    assert as_numbers(problem.truth[key]) == pytest.approx(in_r, rel=1e-7)


def test_a_problem_that_names_no_model_wants_the_family_that_suits_its_data():
    counts, answers = course.problem("fivemoves"), make_variant(course.exercise("fivemoves"), 2)
    for problem, right, other in ((counts, Gamma, Beta), (answers, Beta, Gamma)):
        assert not {"Beta", "Gamma"} & set(problem.story.split())
        numbers = problem.truth["prior"].parameters
        verdicts = [
            problem.check({"fivemoves_prior": family(*numbers)}).parts["fivemoves_prior"]
            for family in (right, other)
        ]
        assert [verdict.status for verdict in verdicts] == [Status.CORRECT, Status.INCORRECT]
        assert verdicts[1].mistake == "wrong_family"
        bare = problem.check({"fivemoves_prior": numbers}).parts["fivemoves_prior"]
        assert bare.status is Status.UNREADABLE
