"""What to tell one student to do next."""

from collections.abc import Iterable, Iterator, Sequence

from bayesbook import course
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import Standing, grouped, standing_of
from bayesbook.marking.verdict import Status


def next_steps(entry: Entry) -> Iterator[str]:
    """Lines of inline Markdown about a checked notebook."""
    having = grouped(entry.exercises, lambda exercise: standing_of(entry.exercises[exercise]))
    to_revisit = grouped(having.get(Standing.REVISIT, []), lambda id_: course.exercise(id_).topic)
    for topic, exercises in to_revisit.items():
        calls = _listed([f'`practice("{exercise}")`' for exercise in exercises])
        yield (
            f"**Revisit {_named(exercises, entry)}.** Reread {topic.reading} ({topic.title}). "
            f"Then run {calls} in your notebook for a fresh problem."
        )
    if unclear := having.get(Standing.UNCLEAR):
        yield (
            f"**Look again** at {_named(unclear, entry)}. Your thinking may be right, but an "
            "answer there could not be checked."
        )
    if unrun := list(_with(Status.NEEDS_RUN, entry)):
        yield (
            f"**Run the checks** for {_named(unrun, entry)}. An answer there needs a run. Before "
            "you hand in a notebook, run all of its cells, then save it."
        )
    if unfinished := having.get(Standing.BEGUN, []) + having.get(Standing.BLANK, []):
        yield (
            f"**Carry on** with {_named(unfinished, entry)}. If you are stuck, run "
            f'`hint("{unfinished[0]}")`.'
        )
    if nudged := list(_nudged(entry)):
        yield f"**Take a second look** at your own words in {_named(nudged, entry)}."
    if having.keys() == {Standing.RIGHT}:
        yield "Every answer that we can check is right. Run `practice()` for fresh problems."


def _with(status: Status, entry: Entry) -> Iterator[str]:
    for exercise, feedback in entry.exercises.items():
        if any(verdict.status is status for verdict in feedback.parts.values()):
            yield exercise


def _nudged(entry: Entry) -> Iterator[str]:
    for exercise, feedback in entry.exercises.items():
        if any(v.status is Status.NOTED and v.mistake for v in feedback.parts.values()):
            yield exercise


def _named(exercises: Iterable[str], entry: Entry) -> str:
    labels = (course.exercise_label(exercise, entry.sheet) for exercise in exercises)
    ordered = sorted(labels, key=lambda label: label.number)
    return _listed([f"exercise {label.number} (“{label.title}”)" for label in ordered])


def _listed(items: Sequence[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
