"""What the command prints when it is done."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bayesbook.batch import file_names
from bayesbook.batch.comments import Comment
from bayesbook.batch.insight import verdicts_of
from bayesbook.batch.term import Term


def counts(term: Term, comments: Sequence[Comment]) -> Iterator[str]:
    outcomes = Counter(entry.outcome for entry in term.entries).most_common()
    yield f"Students: {len(term.by_student)}"
    yield "Submissions: " + ", ".join(f"{count} {outcome}" for outcome, count in outcomes)
    if unrun := len(term.needing_a_run):
        yield f"Answers that need a run: {unrun:,} of {term.answered:,}"
    if written := [(c.student, c.notebook, c.part) for c in comments if c.text]:
        checked = (entry for week in term.weeks for entry in week.entries)
        parts = {(e.student, e.notebook, part) for e in checked for part in verdicts_of(e)}
        waiting = sum(place not in parts for place in written)
        kept = f"; {waiting} kept for notebooks that are not in these inputs" if waiting else ""
        yield f"Comments: {len(written) - waiting} on students' pages{kept}"


def files(out: Path, written: Iterable[str]) -> Iterator[str]:
    headings = {
        file_names.INDEX: "Class report",
        file_names.LECTURE: "For the lecture",
        file_names.RETURN: "Pages to upload",
        file_names.UPLOAD: "Gradebook upload",
        file_names.ERRORS: "The checker failed on some answers. For the course's author",
    }
    yield from (f"{heading}: {out / name}" for name, heading in headings.items() if name in written)


def unmatched(gradebook: Path, students: Sequence[str]) -> Iterator[str]:
    if students:
        # Loose files are named by students, whose control characters must not reach a terminal.
        names = (name if name.isprintable() else ascii(name) for name in students)
        yield f"Not in {gradebook}: {', '.join(names)}"
