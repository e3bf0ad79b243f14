"""An exercise on particular numbers: the notebook's own, or a variant's."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.judge import mark
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Feedback


@dataclass(frozen=True, eq=False)
class Problem:
    exercise: Exercise
    given: Mapping[str, Any]
    setting: Mapping[str, Any]
    seed: int | None = None

    @classmethod
    def as_declared(cls, exercise: Exercise) -> "Problem":
        return cls(exercise, exercise.given, exercise.settings[0])

    def __repr__(self) -> str:
        return self.prompt

    def _repr_markdown_(self) -> str:
        return self.prompt

    @cached_property
    def public(self) -> Scope:
        """What prompts, hints, messages and pictures can see. It holds no part's answer."""
        return Scope({**self.setting, **self.given}, self.exercise.derived)

    @cached_property
    def truth(self) -> Scope:
        references = {part.key: part.reference for part in self.exercise.parts if part.reference}
        return Scope({**self.setting, **self.given}, self.exercise.derived | references)

    @cached_property
    def kinds(self) -> dict[Part, Kind[Any]]:
        """Each part's kind, with its options worded and, in a variant, shuffled."""
        shuffler = None if self.seed is None else Random(f"{self.exercise.id} {self.seed} options")
        return {part: part.kind.posed(self.public, shuffler) for part in self.exercise.parts}

    @cached_property
    def stamp(self) -> str:
        """A digest of the numbers and the order of the options, which rewording leaves alone."""
        numeric = (name for name, value in self.setting.items() if not isinstance(value, str))
        names = sorted({*self.given, *numeric, *self.exercise.provides})
        values = [self.public.fill(f"{{{name}}}") for name in names]
        picked = (kind for kind in self.kinds.values() if isinstance(kind, Picked))
        options = [list(menu.by_tag) for kind in picked for menu in kind.menus]
        facts = self.exercise.id, self.exercise.settings.index(self.setting), values, options
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:4]

    @property
    def story(self) -> str:
        return self.public.fill(self.exercise.story)

    def question(self, part: Part) -> str:
        return f"{self.public.fill(part.prompt)}\n\n{self.kinds[part].listing()}".strip()

    @property
    def prompt(self) -> str:
        """The whole problem, in Markdown."""
        questions = (f"**`{part.name}`**: {self.question(part)}" for part in self.exercise.parts)
        return "\n\n".join([self.story, *questions])

    def provided(self) -> list[str]:
        """Lines of code that define the variables which the student is given."""
        return [
            f"{self.exercise.id}_{name} = {_as_code(self.public[name])}"
            for name in self.exercise.provides
        ]

    def stub(self, part: Part) -> str:
        if not part.judged:
            return f'{part.name} = r""" ... """'
        return f"{part.name} = ...  # {self.kinds[part].form}"

    def hints(self, part: Part) -> list[str]:
        return [self.public.fill(hint) for hint in part.hints]

    def check(self, answers: Mapping[str, object]) -> Feedback:
        return Feedback(self.exercise.id, mark(self.kinds, self.public, self.truth, answers))


def _as_code(value: object) -> str:
    if isinstance(value, tuple | list | np.ndarray):
        return f"np.array({np.asarray(value).tolist()})"
    return repr(value.item() if isinstance(value, np.generic) else value)
