"""What to tell one student to do next."""

from collections.abc import Iterable, Iterator, Sequence

from bayesbook import course
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import Standing, grouped, standing_of
from bayesbook.marking.verdict import Status


def next_steps(entry: Entry) -> Iterator[str]:
    """Lines of inline Markdown about a checked notebook."""
    having = grouped(
        map(course.exercise, entry.exercises), lambda e: standing_of(entry.exercises[e.id])
    )
    for topic, exercises in grouped(having.get(Standing.REVISIT, []), lambda e: e.topic).items():
        calls = _listed([f'`practice("{exercise.id}")`' for exercise in exercises])
        yield (
            f"**Revisit {_titles(e.title for e in exercises)}.** Reread {topic.reading} "
            f"({topic.title}). Then run {calls} in your notebook for a fresh problem."
        )
    if unclear := having.get(Standing.UNCLEAR):
        yield (
            f"**Look again** at {_titles(e.title for e in unclear)}. Your thinking may be right, "
            "but an answer there could not be checked."
        )
    if unfinished := having.get(Standing.BEGUN, []) + having.get(Standing.BLANK, []):
        yield (
            f"**Carry on** with {_titles(e.title for e in unfinished)}. If you are stuck, run "
            f'`hint("{unfinished[0].id}")`.'
        )
    if nudged := [course.exercise(id_).title for id_ in _nudged(entry)]:
        yield f"**Take a second look** at your own words in {_titles(nudged)}."
    if having.keys() == {Standing.RIGHT}:
        yield "Every answer that we can check is right. Run `practice()` for fresh problems."


def _nudged(entry: Entry) -> Iterator[str]:
    for exercise, feedback in entry.exercises.items():
        if any(v.status is Status.NOTED and v.mistake for v in feedback.parts.values()):
            yield exercise


def _titles(titles: Iterable[str]) -> str:
    return _listed([f"“{title}”" for title in titles])


def _listed(items: Sequence[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
