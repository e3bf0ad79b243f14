"""One run of one notebook: its problems, and what has happened in its cells."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from bayesbook import course
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.student import slips
from bayesbook.student.watcher import CellWatcher

_CHANGED = Verdict(
    Status.ERROR,
    "An update to the workbook has changed this problem's numbers or options, so this copy of it "
    "cannot be checked. `bayesbook lab` adds a week's new copy, and `bayesbook review` writes a "
    "new sheet.",
)


class Session:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.watcher = CellWatcher([p.name for entry in sheet.exercises for p in entry.parts])

    def problem(self, exercise_id: str) -> Problem:
        try:
            declared = course.exercise(exercise_id)
        except UserError as error:
            names = ", ".join(f'"{entry.id}"' for entry in self.sheet.exercises)
            fault = error if exercise_id else "Put the exercise's name between the brackets."
            raise UserError(f"{fault}\nThis notebook has {names}.") from None
        return course.problem(declared.id, self.sheet.seeds.get(declared.id))

    def observe(self, source: str, error: BaseException | None, cell_id: Hashable = None) -> None:
        self.watcher.observe(source, error, cell_id)

    def mark(self, exercise_id: str, namespace: Mapping[str, object]) -> Feedback:
        problem = self.problem(exercise_id)
        feedback = problem.check({**namespace, **self.watcher.unusable})
        parts = dict(feedback.parts)
        if self.sheet.is_outdated(exercise_id, problem.stamp):
            unjudged = Status.BLANK, Status.NOTED
            parts |= {name: _CHANGED for name in parts if parts[name].status not in unjudged}
        for name in self.watcher.with_caret & parts.keys():
            if parts[name].status is Status.INCORRECT and "`^`" not in parts[name].message:
                parts[name] = replace(parts[name], message=f"{slips.CARET}\n{parts[name].message}")
        return replace(feedback, parts=parts)
