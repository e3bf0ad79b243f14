"""An exercise as a student's notebook words it, for pages that must stand alone."""

import re
from dataclasses import dataclass
from functools import lru_cache

from bayesbook import course
from bayesbook.course_files import with_pictures
from bayesbook.render.pages import plain

_LAYOUT = re.compile(r"^(?:> |```.*|[|:\- ]+$)", re.M)
_PICTURE = re.compile(r"!\[([^\]]*)\]\([^)]*\)")


@dataclass(frozen=True)
class Wording:
    """Markdown. The prompts and the options are by part."""

    story: str
    prompts: dict[str, str]
    options: dict[str, str]

    def before(self, part: str) -> str | None:
        """The part that leads up to this one, without which a "Why?" makes no sense."""
        parts = list(self.prompts)
        return parts[parts.index(part) - 1] if part != parts[0] else None


@lru_cache(maxsize=1024)
def wording(exercise_id: str, seed: int | None = None) -> Wording:
    problem = course.problem(exercise_id, seed)
    return Wording(
        with_pictures(problem.story),
        {part.name: with_pictures(problem.public.fill(part.prompt)) for part in problem.kinds},
        {part.name: kind.listing() for part, kind in problem.kinds.items()},
    )


@lru_cache(maxsize=1024)
def plain_prose(text: str) -> str:
    """For a place that takes only text. A picture leaves its description."""
    lines = _LAYOUT.sub("", _PICTURE.sub(r"(A picture: \1)", text)).splitlines()
    return plain("\n".join(filter(str.strip, lines)), maths=True)
