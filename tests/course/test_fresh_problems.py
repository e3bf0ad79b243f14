from random import Random

from bayesbook import course
from bayesbook.student import choosing
from bayesbook.student.history import History


def test_a_fresh_problem_never_has_the_notebooks_own_answers(monkeypatch):
    own = course.problem("stranger")
    keys = [part.key for part in own.exercise.parts if part.kind.name == "number"]
    for seed in range(60):
        monkeypatch.setattr(choosing, "Random", lambda seed=seed: Random(seed))
        fresh = choosing.fresh_problem(own.exercise, History([]))
        assert [fresh.truth[key] for key in keys] != [own.truth[key] for key in keys]
