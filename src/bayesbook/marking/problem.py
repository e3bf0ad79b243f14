"""An exercise on particular numbers: the notebook's own, or a variant's."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.judge import mark
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.notation import without_latex
from bayesbook.marking.provided import lines_defining
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Feedback, Status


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
        return without_latex(self.prompt)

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
    def digest(self) -> str:
        """Of the numbers and the order of the options, which rewording leaves alone."""
        numeric = (name for name, value in self.setting.items() if not isinstance(value, str))
        names = sorted({*self.given, *numeric, *self.exercise.provides})
        values = [self.public.fill(f"{{{name}}}") for name in names]
        options = [list(menu) for kind in self.kinds.values() for menu in kind.options()]
        place = [setting is self.setting for setting in self.exercise.settings].index(True)
        facts = self.exercise.id, place, values, options
        return hashlib.sha256(repr(facts).encode()).hexdigest()

    @property
    def stamp(self) -> str:
        """What a saved copy keeps, to tell whether it still shows this question."""
        return stamp_of(self.digest, self.exercise.edition)

    @cached_property
    def story(self) -> str:
        return self.public.fill(self.exercise.story)

    def question(self, part: Part) -> str:
        return f"{self.public.fill(part.prompt)}\n\n{self.kinds[part].listing()}".strip()

    @cached_property
    def prompt(self) -> str:
        """The whole problem, in Markdown."""
        questions = (f"**`{part.name}`**: {self.question(part)}" for part in self.exercise.parts)
        return "\n\n".join([self.story, *questions])

    def provided(self) -> list[str]:
        """Lines of code that define the variables which the student is given."""
        names = self.exercise.provides
        return lines_defining({f"{self.exercise.id}_{name}": self.public[name] for name in names})

    def stub(self, part: Part) -> str:
        if not part.judged:
            return f'{part.name} = r""" ... """'
        return f"{part.name} = ...  # {self.kinds[part].form}"

    def hints(self, part: Part) -> list[str]:
        return [self.public.fill(hint) for hint in part.hints]

    def check(self, answers: Mapping[str, object]) -> Feedback:
        verdicts = mark(self.kinds, self.public, self.truth, answers)
        for part in self.exercise.parts:
            if part.reason and verdicts[part.name].status is Status.CORRECT:
                verdicts[part.name] = verdicts[part.name].because(self.public.fill(part.reason))
        return Feedback(self.exercise.id, verdicts)


def stamp_of(digest: str, edition: int) -> str:
    """No answer goes into it. An edition only counts how often the answers have changed."""
    return f"{(int(digest[:4], 16) + edition) % 0x10000:04x}"
