"""Proving that an exercise marks as its declaration says, on its own numbers and on variants."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

from bayesbook import course
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.declarations import faults_in_declaration
from bayesbook.authoring.masters import Master
from bayesbook.authoring.side_by_side import faults_of_each
from bayesbook.authoring.teaching import faults_in_mathematics, faults_in_steps
from bayesbook.authoring.titles import faults_in_titles
from bayesbook.marking.digits import Match
from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.giveaways import answers_stated
from bayesbook.marking.kinds.options import Choice
from bayesbook.marking.notation import without_latex
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Status, Verdict

VARIANTS_SAMPLED = 6


def faults_by_exercise(
    masters: Iterable[Master], variants: int = VARIANTS_SAMPLED
) -> dict[str, list[str]]:
    ids = list(dict.fromkeys(each for master in masters for each in master.solutions))
    return dict(zip(ids, faults_of_each(partial(_faults_by_id, variants), ids, 15), strict=True))


def _faults_by_id(variants: int, exercise_id: str) -> Iterator[str]:
    return faults_in(course.exercise(exercise_id), variants)


def faults_in(exercise: Exercise, variants: int = VARIANTS_SAMPLED) -> Iterator[str]:
    """Each fault names the part, the rule and the fix. Only the first faulty problem reports."""
    if faults := list(faults_in_declaration(exercise)):
        yield from faults
        return
    for seed in (None, *range(variants)):
        try:
            faults = list(_faults_in_problem(course.problem(exercise.id, seed)))
        except Exception as error:  # a declaration is the author's code
            faults = [f"{exercise.id}: {explain(error)}"]
        if faults:
            yield from (fault if seed is None else f"{fault} (seed {seed})" for fault in faults)
            return


def right_answers(problem: Problem) -> dict[str, object]:
    """The reference answers, as a student would type them."""
    judged = (part for part in problem.exercise.parts if part.judged)
    return {part.name: problem.kinds[part].typed(problem.truth[part.key]) for part in judged}


_right_answers = lru_cache(maxsize=1)(right_answers)


def describe(verdict: Verdict) -> str:
    cause = explain(verdict.fault) if verdict.fault else verdict.message
    return f"{verdict.status} ({cause})"


def _faults_in_problem(problem: Problem) -> Iterator[str]:
    exercise = problem.exercise
    if unanswered := list(_unanswered(problem)):
        yield from unanswered
        return
    untouched: dict[str, Any] = {}
    exec("\n".join(map(problem.stub, exercise.parts)), untouched)
    for name, verdict in problem.check(untouched).parts.items():
        if verdict.status is not Status.BLANK:
            yield f"{name}: untouched, it is {describe(verdict)}, not blank"
    # The prompt fills in every text, which fails on an unknown name.
    yield from (f"{exercise.id}: {fault}" for fault in faults_in_mathematics([problem.prompt]))
    if problem.seed is None:
        yield from faults_in_titles(problem)
    for part in exercise.parts:
        if part.judged:
            yield from (f"{part.name}: {fault}" for fault in _faults_in_part(problem, part))


def _unanswered(problem: Problem) -> Iterator[str]:
    """Later parts build on the first whose function gives no answer, so only it is reported."""
    for part, kind in problem.kinds.items():
        if not part.judged:
            continue
        if not (rights := problem.truth.alternatives(part.key)):
            yield f"{part.name}: its function returns nothing on these numbers"
            return
        if isinstance(kind, Choice) and set(rights) - (tags := kind.menus[0].by_tag).keys():
            yield f"{part.name}: its function must return an option's tag: {', '.join(tags)}"
            return


def _faults_in_part(problem: Problem, part: Part) -> Iterator[str]:
    if part.against:
        problem.public.call(part.against)
    for right in problem.truth.alternatives(part.key):
        if (verdict := _verdict_on(problem, part, right)).status is not Status.CORRECT:
            yield f"the reference answer is {describe(verdict)}"
    said = problem.hints(part) + [mistake.message(problem.public) for mistake in part.mistakes]
    said.append(problem.public.fill(part.reason))
    for miss in problem.kinds[part].near_misses(problem.truth[part.key]):
        verdict = _verdict_on(problem, part, miss)
        said.append(verdict.without_reason)
        if verdict.status is not Status.CORRECT and not verdict.mistake:
            yield f"the wrong answer {miss} is {describe(verdict)}; explain it"
    yield from _faults_in_mistakes(problem, part)
    yield from faults_in_steps(problem, part)
    yield from faults_in_mathematics(said)
    for text in said if problem.seed is None else ():
        for name in answers_stated(without_latex(text), problem):
            yield f'"{text}" gives away {name}; use other numbers or words'


def _faults_in_mistakes(problem: Problem, part: Part) -> Iterator[str]:
    coinciding = []
    for mistake in part.mistakes:
        for wrong in mistake.wrong_values(problem.truth):
            verdict = _verdict_on(problem, part, wrong)
            outcomes = _outcomes_matching(problem, part, verdict)
            if len(outcomes) > 1:
                coinciding.append(outcomes)
            elif verdict.mistake != mistake.tag:
                yield f"{mistake.tag} gives {wrong}, which is {describe(verdict)}"
    if problem.seed is None:
        yield from _undeclared(part, coinciding)


def _verdict_on(problem: Problem, part: Part, target: Any) -> Verdict:
    """The verdict for a student who reaches the target after getting every earlier part right."""
    earlier = takewhile(lambda answer: answer[0] != part.name, _right_answers(problem).items())
    answers = dict(earlier) | {part.name: problem.kinds[part].typed(target)}
    return problem.check(answers).parts[part.name]


def _outcomes_matching(problem: Problem, part: Part, verdict: Verdict) -> set[str]:
    if verdict.value is None:
        return set()
    kind, answer = problem.kinds[part], verdict.value
    tags = {
        str(mistake.tag)
        for mistake in part.mistakes
        if any(
            kind.fit(answer, wrong) is Match.EXACT for wrong in mistake.wrong_values(problem.truth)
        )
    }
    return tags if verdict.status is Status.INCORRECT else tags | {"right"}


def _undeclared(part: Part, coinciding: list[set[str]]) -> Iterator[str]:
    found, declared = ({frozenset(g) for g in groups} for groups in (coinciding, part.coincide))
    if found != declared:
        groups = ", ".join("{" + ", ".join(f'"{t}"' for t in sorted(g)) + "}" for g in found)
        yield (
            "the declaration must list just the outcomes that these numbers cannot tell apart; "
            f"change the numbers, or write coincide=[{groups}]"
        )
