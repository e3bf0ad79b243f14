"""The same exercise on other numbers, screened so that its mistakes can be told from the answer."""

import warnings
from random import Random

from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark

_MOST_TRIES = 500


def make_variant(exercise: Exercise, seed: int) -> Problem:
    rng = Random(f"{exercise.id} {seed}")
    for _ in range(_MOST_TRIES):
        problem = _draw(exercise, seed, rng)
        is_fresh = not exercise.vary or repr(problem.given) != repr(exercise.given)
        if is_fresh and all(_is_clear(problem, part) for part in exercise.parts if part.judged):
            return problem
    raise UserError(
        f"No variant of {exercise.id} passed in {_MOST_TRIES} tries: a mistake keeps matching the "
        "right answer, or a choice keeps tying. Widen its `vary`."
    )


def _draw(exercise: Exercise, seed: int, rng: Random) -> Problem:
    setting = rng.choice(exercise.settings)
    given = dict(exercise.given)
    for name, candidates in exercise.vary.items():
        if callable(candidates):
            candidates = Scope({**setting, **given, "rng": rng}, exercise.derived).call(candidates)
        given[name] = rng.choice(candidates)
    return Problem(exercise, given, setting, seed)


def _is_clear(problem: Problem, part: Part) -> bool:
    rights = problem.truth.alternatives(part.key)
    if not rights:
        return False
    with warnings.catch_warnings(action="ignore"):
        wrongs = [
            value for mistake in part.mistakes for value in mistake.wrong_values(problem.truth)
        ]
    try:
        kind = problem.kinds[part]
        return not any(kind.confusable(w, r) for w in wrongs for r in rights)
    except Remark:
        return False
