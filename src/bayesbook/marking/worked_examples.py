"""The same problem on other numbers, worked step by step, that gives away no answer in hand."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bayesbook.marking.digits import Match, fit_digits
from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.giveaways import answers_stated, numbers_of
from bayesbook.marking.kinds.distribution import AnyPrior
from bayesbook.marking.kinds.function import Function
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.notation import without_latex
from bayesbook.marking.problem import Problem
from bayesbook.marking.steps import Working, work
from bayesbook.marking.variants import make_variant

# Practice and review sheets count upward, so they never set an example as a problem.
_SEEDS = range(-1, -101, -1)


@dataclass(frozen=True)
class WorkedExample:
    problem: Problem
    part: Part
    working: Working

    @property
    def earlier(self) -> list[str]:
        """The example's own answers to the parts that this one builds on."""
        lines = []
        for part in _built_on(self.problem, self.part):
            kind, right = self.problem.kinds[part], self.problem.truth[part.key]
            shown = kind.show(kind.read(kind.typed(right), right))
            lines.append(f"Here the earlier part, “{part.key.replace('_', ' ')}”, gives {shown}.")
        return lines

    @property
    def paragraphs(self) -> list[str]:
        """All of it but its data, in Markdown."""
        steps = (f"{n}. {step}" for n, step in enumerate(self.working.steps, 1))
        question = self.problem.question(self.part)
        return [self.problem.story, *self.earlier, f"**Question.** {question}", "\n".join(steps)]

    def reaches_the_reference(self) -> bool:
        kind, result = self.problem.kinds[self.part], self.working.result
        rights = self.problem.truth.alternatives(self.part.key)
        if isinstance(kind, Function):  # to show the function would be to give the answer
            values = (right(*inputs) for right in rights for inputs in kind.inputs)
            return any(fit_digits(result, value) is Match.EXACT for value in values)
        return any(kind.fit_of_target(result, right) is Match.EXACT for right in rights)

    def gives_away(self, problem: Problem, overlooking: Collection[str] = ()) -> bool:
        """A stray number in the text may match the parts named in `overlooking`."""
        *setting, _ = self.paragraphs  # the steps' own numbering is no answer
        text = without_latex("\n\n".join([*setting, *self.working.steps]))
        shown = [*_built_on(self.problem, self.part), self.part]
        return (
            (self.problem.story, self.problem.provided()) == (problem.story, problem.provided())
            or any(_would_pass(self.problem.truth[part.key], problem, part) for part in shown)
            or any(name not in overlooking for name in answers_stated(text, problem))
        )


def is_computed(part: Part) -> bool:
    """Whether its answer is worked out, rather than picked or chosen freely."""
    return part.judged and not isinstance(part.kind, Picked | AnyPrior)


@lru_cache(maxsize=256)
def worked_example(problem: Problem, part: Part) -> WorkedExample | None:
    """Someone who is practicing may not have solved the notebook's own problem, so that is kept
    secret too."""
    exercise = problem.exercise
    own = None if problem.seed is None else Problem.as_declared(exercise)
    for overlooking in [[], _hard_to_avoid(problem)] if own else [[]]:
        for seed in _SEEDS if part.steps else ():
            example = _example(exercise, part, seed)
            if not (example.gives_away(problem, overlooking) or (own and example.gives_away(own))):
                return example
    return None


def _hard_to_avoid(problem: Problem) -> list[str]:
    """A variant's answer can be a number such as 3, which every example holds in another role."""
    return [
        part.name
        for part in problem.exercise.parts
        if any(float(2 * number).is_integer() for number in numbers_of(problem, part))
    ]


@lru_cache(maxsize=256)
def _example(exercise: Exercise, part: Part, seed: int) -> WorkedExample:
    other = make_variant(exercise, seed)
    return WorkedExample(other, part, work(other, part))


def _built_on(problem: Problem, part: Part) -> list[Part]:
    needed = problem.truth.needs(part.key)
    return [each for each in problem.exercise.parts if each.key in needed and is_computed(each)]


def _would_pass(value: Any, problem: Problem, part: Part) -> bool:
    kind, rights = problem.kinds[part], problem.truth.alternatives(part.key)
    return not isinstance(kind, Function) and any(kind.confusable(value, r) for r in rights)
