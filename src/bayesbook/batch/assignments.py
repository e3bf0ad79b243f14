"""Which notebook an assignment asked for. No download says, so it is told from what came."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from bayesbook import catalogue
from bayesbook.batch.intake import Assignment

_WEEK = re.compile(r"(?<![a-z])(?:week|wk)[\s_-]*(\d\d?)(?!\d)", re.I)


def weeks_set(assignment: Assignment, handed_in: Sequence[Collection[str]]) -> list[str]:
    """Given each student's notebooks: the week in the title, or else those that most sent.

    The title is not believed where the class disagrees, since a course may number its weeks
    differently. Loose files are often several weeks in one folder, and so need a wider margin.
    """
    students = sum(map(bool, handed_in))
    senders = Counter(week for weeks in handed_in for week in weeks)
    titled = _week_in(assignment.title) or _week_in(assignment.download.rpartition("/")[2])
    if titled and (students < 3 or senders[titled] >= students / 3):
        return [titled]
    if assignment.lms:
        return sorted(week for week, count in senders.items() if count > students / 2)
    return sorted(week for week, count in senders.items() if count >= students * 0.75)


def week_label(name: str) -> str:
    """`Week 8`, or a review sheet's own name."""
    week = catalogue.weeks().get(name)
    return week.title.partition(":")[0] if week else name.capitalize()


def _week_in(title: str) -> str:
    names = {f"week{int(number):02}" for number in _WEEK.findall(title)}
    return names.pop() if len(names) == 1 and names <= catalogue.weeks().keys() else ""
