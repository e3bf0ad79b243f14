"""Proves box 7 by rendering a report twice. This runs the report's code, unconfined."""

import re
import shutil
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from bayesbook.checklist.findings import BoxStatus, Finding, need
from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.rerun.clean_copy import copy_folder
from bayesbook.checklist.rerun.engines import RenderFailed, engine_for
from bayesbook.checklist.rerun.marks import Marked, RunStep
from bayesbook.checklist.rerun.numbers import first_difference

__all__ = ["prove"]

RENDERS = "It renders twice with the same numbers"
OUTSIDE_THE_FOLDER = re.compile(r"""["']\.\.[/\\"']""")
MOVE_THE_DATA = (
    " The copy holds only the report's own folder, as a reader's would. Move what it reads "
    "from `..` into that folder, and change the path to match."
)


def prove(path: Path, source: Source, as_read: Finding, seconds: float) -> Finding:
    """Box 7 again, given what reading found. Each render may take so many seconds."""

    def adding(
        status: BoxStatus, step: RunStep | None, advice: str = "", note: str = ""
    ) -> Finding:
        outcome = need(RENDERS, status, [step.line] if step else [], advice)
        return replace(as_read, needs=(outcome, *as_read.needs), note=note)

    engine = engine_for(source)
    with tempfile.TemporaryDirectory(prefix="bayesbook-", ignore_cleanup_errors=True) as scratch:
        marked = Marked(source, progress=Path(scratch, "progress"))
        # Both renders use one path, so that a report which prints its folder does not differ.
        folder = Path(scratch, "report")
        renders, seen = [], set(marked.steps)
        for which in ("first", "second"):
            copy_folder(path.absolute().parent, folder)
            copy = marked.write(folder / path.name)
            try:
                renders.append(marked.split(engine(copy, time.monotonic() + seconds)))
            except RenderFailed as failure:
                step = marked.reached()
                where = f" in the {step.name}" if step else ""
                advice = f"The {which} render, in a clean copy, stopped{where}. {failure}"
                return adding(BoxStatus.MISSING, step, advice + _on_paths(source, str(failure)))
            seen &= marked.seen_to_run()
            shutil.rmtree(folder)

    for step, first, second in zip(marked.steps, *renders, strict=True):
        if fault := _fault(step, first, second):
            return adding(BoxStatus.MISSING, step, fault)
    chunks = [step for step in marked.steps if step.can_be_watched]
    skipped = [step for step in chunks if step not in seen]
    if not seen:
        advice = "It rendered without running any of its code, so nothing is proved. Turn it on."
        return adding(BoxStatus.MISSING, next(iter(skipped), None), advice)
    for step in skipped:
        if step.chunk and step.chunk.runs:
            advice = f"The render skipped the {step.name}, so that is not proved. Let it run."
            return adding(BoxStatus.UNSURE, step, advice)
    note = "It rendered twice in clean copies, with the same numbers."
    if skipped:
        note += f" That covers {len(seen)} of its {len(chunks)} chunks: the others are switched"
        note += f" off and did not run, starting with the {skipped[0].name}."
    return adding(BoxStatus.FOUND, None, note=note)


def _fault(step: RunStep, first: str, second: str) -> str:
    if "cell-output-error" in first or "Traceback (most recent call last)" in first:
        return f"The {step.name} fails, and the report prints its error. Mend it."
    if numbers := first_difference(first, second):
        return (
            f"The {step.name} gave {numbers[0]} in one render and {numbers[1]} in the other. "
            "Seed the random numbers that it depends on."
        )
    return ""


def _on_paths(source: Source, failure: str) -> str:
    lines = (line.text for block in source.blocks for line in block.lines)
    about_a_file = re.search(r"(?i)file|connection|exist|director", failure)
    return MOVE_THE_DATA if about_a_file and any(map(OUTSIDE_THE_FOLDER.search, lines)) else ""
