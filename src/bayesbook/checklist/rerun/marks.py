"""Marks each chunk in a copy of the report, so that any engine's output and failures can be
traced to a line. A mark is a comment, which survives into the output, and a hidden chunk that
notes in a file how far the render has come."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bayesbook.checklist.parsing.blocks import Chunk
from bayesbook.checklist.parsing.files import Source, kind_of, notebook_language
from bayesbook.checklist.parsing.prose import INLINE_VALUE
from bayesbook.checklist.report import Line

COMMENT = "<!-- bayesbook-step {} -->"
NOTE_PROGRESS = {
    "r": "base::cat({index}, file = {path})",
    "python": '__import__("pathlib").Path({path}).write_text("{index}");',
}


@dataclass(frozen=True)
class Step:
    """A chunk, or the text after one, where inline code may run."""

    name: str
    line: Line
    starts: int
    """The index, among the lines or the cells, before which its mark goes."""


def language_of(source: Source) -> str:
    """The language of the engine that will run the report."""
    if source.notebook:
        return notebook_language(source.notebook)
    in_r = any(isinstance(b, Chunk) and b.runs and b.language == "r" for b in source.blocks)
    return "r" if in_r or source.kind == ".rmd" else "python"


class Marked:
    def __init__(self, source: Source, progress: Path) -> None:
        self.steps = list(_steps(source))
        self._source, self._progress = source, progress

    def write(self, path: Path) -> Path:
        """Puts the marked report in the place of its copy, under a name that engines accept."""
        path.unlink(missing_ok=True)  # It may be a link to the original.
        if path.suffix.lower() != kind_of(path.name):
            path = path.with_suffix("")
            path.unlink(missing_ok=True)
        notebook = self._source.notebook
        path.write_text(self._notebook(notebook) if notebook else self._document(), "utf-8")
        self._progress.unlink(missing_ok=True)
        return path

    def reached(self) -> Step | None:
        """The step that was running when the render stopped."""
        noted = self._progress.read_text("utf-8") if self._progress.exists() else ""
        return self.steps[int(noted)] if noted.isdigit() and int(noted) < len(self.steps) else None

    def split(self, output: str) -> list[str]:
        """What each step put into the rendered Markdown."""
        pieces = re.split(COMMENT.format(r"(\d+)"), output)
        outputs = dict(zip(pieces[1::2], pieces[2::2], strict=True))
        return [outputs.get(str(index), "") for index in range(len(self.steps))]

    def _note(self, index: int) -> str:
        path = json.dumps(self._progress.as_posix(), ensure_ascii=False)
        return NOTE_PROGRESS[language_of(self._source)].format(index=index, path=path)

    def _document(self) -> str:
        lines = [line.text for line in self._source.lines]
        fence = f"```{{{language_of(self._source)}}}\n#| eval: true\n#| include: false"
        # One more mark, at the very end, so that no chunk is blamed for a failure after the last.
        for index, starts in reversed(
            list(enumerate([*(s.starts for s in self.steps), len(lines)]))
        ):
            lines.insert(
                starts, f"\n{COMMENT.format(index)}\n\n{fence}\n{self._note(index)}\n```\n"
            )
        return "\n".join(lines)

    def _notebook(self, notebook: dict[str, Any]) -> str:
        cells = list(notebook["cells"])
        for index, step in reversed(list(enumerate(self.steps))):
            comment = {"cell_type": "markdown", "metadata": {}, "source": COMMENT.format(index)}
            note = {"cell_type": "code", "metadata": {}, "source": self._note(index)}
            cells[step.starts : step.starts] = (
                comment,
                note | {"outputs": [], "execution_count": None},
            )
        return json.dumps(notebook | {"cells": cells})


def _steps(source: Source) -> Iterator[Step]:
    for block in source.blocks:
        first = next((line for line in block.lines if line.text.strip()), None)
        if first is None:
            continue
        runs = isinstance(block, Chunk) and block.runs
        if first.cell and runs:
            yield Step(f"code of cell {first.cell}", first, first.cell - 1)
        elif runs:
            fence = source.lines[block.lines[0].number - 2]
            code = next((x for x in block.lines if x.text.strip()[:1] not in ("", "#")), first)
            yield Step(f"chunk at line {fence.number}", code, fence.number - 1)
        elif not first.cell and not isinstance(block, Chunk):
            inline = next((line for line in block.lines if INLINE_VALUE.search(line.text)), first)
            yield Step(f"text at line {inline.number}", inline, block.lines[0].number - 1)
