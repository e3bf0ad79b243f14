"""The names that R and SciPy give to our distributions' parameters."""

import functools
from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from bayesbook.errors import UserError
from bayesbook.models import inputs

Family = TypeVar("Family", bound=type[Any])


def synonyms(**ours: str) -> Callable[[Family], Family]:
    """Let a dataclass take each keyword in place of the field that it names."""

    def accept(family: Family) -> Family:
        initialise, own = family.__init__, [field.name for field in fields(family)]

        @functools.wraps(initialise)
        def by_any_name(self: object, *values: object, **named: object) -> None:
            given = dict(zip(own, values, strict=False))
            for name, value in named.items():
                field = ours.get(name, name)
                if (name, field) == ("scale", "rate"):
                    value = 1 / inputs.positive(f"{family.__name__}'s scale", value)
                given[field] = value
            if len(values) + len(named) != len(own) or given.keys() != set(own):
                raise UserError(
                    f"{family.__name__} takes two numbers, {own[0]} and then {own[1]}, with a "
                    f"comma between them, as in {family.__name__}(3, 4)."
                )
            initialise(self, **given)

        family.__init__ = by_any_name
        return family

    return accept
