"""Every exercise, on its own numbers and on variants, against the ways to a wrong verdict."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import special

from bayesbook import Beta, course
from bayesbook.authoring.verify import right_answers
from bayesbook.marking.declare import Count, Distribution
from bayesbook.marking.digits import is_whole
from bayesbook.marking.problem import Problem
from bayesbook.marking.samples import USUAL_DRAWS, neighbors_of
from bayesbook.models import families

NUMERIC = ("number", "table", "interval")
# Further than this from the reference, a value has been carried off.
FURTHEST = 0.055


@pytest.fixture(
    params=[
        pytest.param((None, 0, 1), id="a few seeds"),
        pytest.param(range(2, 40), id="many seeds", marks=pytest.mark.slow),
    ]
)
def problems(request):
    return [course.problem(name, seed) for name in course.all_exercises() for seed in request.param]


def parts_of(problems, *kind_names):
    for problem in problems:
        for part, kind in problem.kinds.items():
            if kind.name in kind_names:
                yield problem, part, kind


def verdict_after_right_answers(problem, part, typed):
    return problem.check(right_answers(problem) | {part.name: typed}).parts[part.name]


def constant_for(kind, target, constant):
    return {
        "draws": np.full(USUAL_DRAWS, constant),
        "function": lambda *inputs: constant,
        "distribution": (constant, constant),
    }.get(kind.name, np.full(np.size(target), constant))


def test_one_constant_typed_everywhere_earns_nothing_by_following_on(problems):
    credited = []
    for problem in problems:
        parts = list(parts_of([problem], *NUMERIC, "distribution", "draws", "function"))
        for constant in (0, 1, 0.5, 2, 10, -1):
            answers = {p.name: constant_for(k, problem.truth[p.key], constant) for _, p, k in parts}
            verdicts = problem.check(answers).parts
            for _, part, _ in parts:
                if verdicts[part.name].passed:
                    alone = verdict_after_right_answers(problem, part, answers[part.name])
                    if alone.status != "correct":
                        credited.append((part.name, problem.seed, constant))
    assert credited == []


def rounded(kind, value, figures):
    def shorten(number):
        return float(f"{number:.{figures}g}")

    if isinstance(kind, Distribution):
        return type(value)(*(n if is_whole(n) else shorten(n) for n in value.parameters))
    if kind.name not in NUMERIC or isinstance(getattr(kind, "entry", kind), Count):
        return value
    return np.vectorize(shorten)(value)[()]


@pytest.mark.parametrize("figures", [2, 3])
def test_a_rounding_carried_forward_is_never_wrong_and_never_ticked_far_off(problems, figures):
    misjudged = []
    for problem, part, kind in parts_of(problems, *NUMERIC):
        needed = problem.truth.needs(part.key)
        earlier = {p: k for p, k in problem.kinds.items() if p.key in needed}
        own = {p.key: rounded(k, problem.truth[p.key], figures) for p, k in earlier.items()}
        if part.sampling or not own:
            continue
        value, exact = problem.truth.replacing(own)[part.key], problem.truth[part.key]
        answers = {p.name: k.typed(own[p.key]) for p, k in earlier.items()}
        status = problem.check(answers | {part.name: kind.typed(value)}).parts[part.name].status
        miss = np.abs(np.subtract(value, exact)).max() / np.abs(exact).max()
        allowed = {"correct"} if miss < 1e-4 else {"correct", "imprecise"}
        if status not in (allowed if miss < FURTHEST else {"imprecise"}):
            misjudged.append((part.name, problem.seed, status, miss))
    assert misjudged == []


def likely_wrong_distributions(problem, part):
    right = problem.truth[part.key]
    wrong = [value for mistake in part.mistakes for value in mistake.wrong_values(problem.truth)]
    if isinstance(problem.given.get("prior"), Beta):
        wrong.append(problem.truth.replacing({"prior": Beta(1, 1)})[part.key])
    return [each for each in [*wrong, *neighbors_of(right)] if each != right]


def test_a_small_sample_from_a_likely_wrong_distribution_is_hardly_ever_ticked(problems):
    rng, ticks = np.random.default_rng(0), []
    for problem, part, _ in parts_of(problems, "draws"):
        for wrong in likely_wrong_distributions(problem, part):
            for size in (1000, 2000, 5000):
                draws = wrong.rvs(size, random_state=rng)
                ticks.append(problem.check({part.name: draws}).parts[part.name].passed)
    assert len(ticks) > 100
    assert np.mean(ticks) < 0.001


def test_right_draws_and_their_summaries_pass_at_the_size_asked_for(problems):
    rng = np.random.default_rng(0)
    for problem, part, _ in parts_of(problems, "draws"):
        for _ in range(5):
            draws = problem.truth[part.key].rvs(USUAL_DRAWS, random_state=rng)
            verdicts = problem.check(right_answers(problem) | {part.name: draws}).parts
            assert {verdicts[name].status for name in right_answers(problem)} == {"correct"}


def test_a_simulated_summary_is_not_ticked_without_its_draws(problems):
    for problem, part, _ in parts_of(problems, *NUMERIC):
        if part.sampling:
            verdict = problem.check({part.name: problem.truth[part.key]}).parts[part.name]
            assert (verdict.status, "own draws" in verdict.message) == ("imprecise", True)


@pytest.mark.parametrize(
    "table",
    [
        {"ndtri": lambda p: special.ndtri(p).round(2)},
        {"ndtri": lambda p: special.ndtri(p).round(3)},
        {"ndtri": lambda p: (special.ndtri(p) * 1.0002).round(2)},
        {"ndtr": lambda z: special.ndtr(np.round(z, 2))},
    ],
    ids=["1.28 and 1.64", "1.282 and 1.645", "1.65", "areas"],
)
def test_an_answer_worked_from_a_table_of_z_passes(problems, table, monkeypatch):
    refused, differing = [], 0
    for problem, part, kind in parts_of(problems, *NUMERIC, "distribution"):
        parts = problem.exercise.parts
        earlier = {p.key: problem.truth[p.key] for p in parts[: parts.index(part)] if p.judged}
        afresh = Problem(problem.exercise, problem.given, problem.setting).truth.replacing(earlier)
        afresh.fill(problem.exercise.story)  # What the story prints is given, not looked up.
        exact = problem.truth[part.key]
        with monkeypatch.context() as patch:
            patch.setattr(families, "special", SimpleNamespace(**vars(special) | table))
            tabled = afresh[part.key]
        if not np.array_equal(tabled, exact):
            differing += 1
            verdict = verdict_after_right_answers(problem, part, kind.typed(tabled))
            if verdict.status != "correct":
                refused.append((part.name, problem.seed, verdict.status))
    assert differing
    assert refused == [], "ask with NormalInterval, NormalTail or NormalFromRange"
