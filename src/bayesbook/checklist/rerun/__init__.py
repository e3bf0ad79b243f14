"""Proves box 7 by rendering a report twice. This runs the report's code, unconfined."""

import shutil
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from bayesbook.checklist.boxes import REPRODUCIBLE
from bayesbook.checklist.findings import Finding, Status, missing
from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.rerun.clean_copy import copy_folder
from bayesbook.checklist.rerun.engines import RenderFailed, engine_for
from bayesbook.checklist.rerun.marks import Marked
from bayesbook.checklist.rerun.numbers import first_difference

__all__ = ["prove"]


def prove(path: Path, source: Source, as_read: Finding, seconds: float) -> Finding:
    """Box 7 again, given what reading found. Each render may take so many seconds."""
    engine = engine_for(source)
    with tempfile.TemporaryDirectory(prefix="bayesbook-", ignore_cleanup_errors=True) as scratch:
        marked = Marked(source, progress=Path(scratch, "progress"))
        # Both renders use one path, so that a report which prints its folder does not differ.
        folder = Path(scratch, "report")
        renders = []
        for which in ("first", "second"):
            copy_folder(path.absolute().parent, folder)
            copy = marked.write(folder / path.name)
            try:
                renders.append(marked.split(engine(copy, time.monotonic() + seconds)))
            except RenderFailed as failure:
                step = marked.reached()
                where = f" in the {step.name}" if step else ""
                advice = f"The {which} render, in a clean copy, stopped{where}. {failure}"
                return missing(REPRODUCIBLE, [step.line] if step else [], advice)
            shutil.rmtree(folder)

    for step, first, second in zip(marked.steps, *renders, strict=True):
        if "cell-output-error" in first:
            advice = f"The {step.name} fails, and the report prints its error. Mend it."
            return missing(REPRODUCIBLE, [step.line], advice)
        if numbers := first_difference(first, second):
            return missing(
                REPRODUCIBLE,
                [step.line],
                f"The {step.name} gave {numbers[0]} in one render and {numbers[1]} in the other. "
                "Seed the random numbers that it depends on.",
            )
    proof = "It rendered twice in clean copies, with the same numbers."
    if as_read.status is not Status.FOUND:
        return replace(as_read, advice=f"{proof} That leaves this: {as_read.advice}")
    return replace(as_read, advice=proof)
