"""The line that tells a student what an update did to a week."""

from collections.abc import Collection, Sequence

from bayesbook.catalogue import Sheet
from bayesbook.updating.cells import exercise_of
from bayesbook.updating.editions import Edition
from bayesbook.updating.merge import Copy, Merged


def what_changed(sheet: Sheet, new: Edition, copies: Sequence[Copy], merged: Merged) -> str:
    given = copies[0].given
    ids = [entry.id for entry in sheet.exercises]
    added = {name for name in ids if f"check-{name}" not in given.cells}
    removed = {i for i in given.cells.keys() - new.cells.keys() if i.startswith("check-")}
    old_text = set(given.cells.values())
    reworded = [
        cell_id
        for cell_id, text in new.cells.items()
        if text not in old_text and cell_id != "set-up" and exercise_of(cell_id, ids) not in added
    ]
    changes = [
        _counted(len(added), "new exercise"),
        _counted(len(removed), "exercise", " removed"),
        _counted(len(reworded), "cell", " with new text"),
        f"{len(copies)} copies made into one" if len(copies) > 1 else "",
    ]
    line = f"Updated {sheet.name}: {', '.join(filter(None, changes)) or 'small changes'}."
    line += " Your work is kept."
    if numbers := _numbers(sheet, merged.to_redo):
        line += f" Please redo {numbers}: the question has changed. Your old answer is below it."
    if numbers := _numbers(sheet, merged.answered_twice):
        line += f" You had two answers to {numbers}: the last saved stands, with the other below."
    return line


def _counted(number: int, noun: str, ending: str = "") -> str:
    return f"{number} {noun}{'s' * (number > 1)}{ending}" if number else ""


def _numbers(sheet: Sheet, ids: Collection[str]) -> str:
    numbers = [str(n) for n, entry in enumerate(sheet.exercises, 1) if entry.id in ids]
    return f"exercise{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if numbers else ""
