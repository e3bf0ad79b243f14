"""Marks each chunk in a copy of the report, so that any engine's output and failures can be
traced to a line. A mark is a comment, which survives into the output, and a hidden chunk that
notes in a file how far the render has come.
A line put inside the chunk shows that its own code was run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bayesbook.checklist.parsing.blocks import EXECUTABLE, Chunk
from bayesbook.checklist.parsing.files import Source, kind_of, notebook_language
from bayesbook.checklist.parsing.prose import INLINE_VALUE
from bayesbook.checklist.report import Line

COMMENT = "<!-- bayesbook-step {} -->"
NOTE_PROGRESS = {
    "r": "base::cat({index}, file = {path})",
    "python": '__import__("pathlib").Path({path}).write_text("{index}");',
}
NOTE_RUN = {
    "r": "base::invisible(base::file.create({path}))",
    "python": '__import__("pathlib").Path({path}).touch()',
}
# IPython reads these only as the first line of a cell.
MUST_COME_FIRST = re.compile(r"%%|(?:pip|conda|ls|cd|pwd)\b(?! ?[=(.\[])")


@dataclass(frozen=True, eq=False)
class RunStep:
    """A chunk, or the text after one, where inline code may run."""

    name: str
    line: Line
    starts: int
    """The index, among the lines or the cells, before which its mark goes."""
    chunk: Chunk | None = None

    @property
    def can_be_watched(self) -> bool:
        code = self.line.text.lstrip()
        known = self.chunk is not None and self.chunk.language in NOTE_RUN
        return known and not code.startswith("#") and not MUST_COME_FIRST.match(code)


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
        for note in (self._progress, *map(self._sign_of_running, range(len(self.steps)))):
            note.unlink(missing_ok=True)
        return path

    def reached(self) -> RunStep | None:
        """The step that was running when the render stopped."""
        noted = self._progress.read_text("utf-8") if self._progress.exists() else ""
        return self.steps[int(noted)] if noted.isdigit() and int(noted) < len(self.steps) else None

    def seen_to_run(self) -> set[RunStep]:
        return {s for index, s in enumerate(self.steps) if self._sign_of_running(index).exists()}

    def split(self, output: str) -> list[str]:
        """What each step put into the rendered Markdown."""
        pieces = re.split(COMMENT.format(r"(\d+)"), output)
        outputs = dict(zip(pieces[1::2], pieces[2::2], strict=True))
        return [outputs.get(str(index), "") for index in range(len(self.steps))]

    def _note(self, index: int) -> str:
        path = json.dumps(self._progress.as_posix(), ensure_ascii=False)
        return NOTE_PROGRESS[language_of(self._source)].format(index=index, path=path)

    def _sign_of_running(self, index: int) -> Path:
        return self._progress.with_name(f"ran-{index}")

    def _watched(self, lines: list[Line]) -> list[str]:
        """The lines' text, with a note before the first line of code in each chunk."""
        return [self._notes.get(line, "") + line.text for line in lines]

    @cached_property
    def _notes(self) -> dict[Line, str]:
        notes = {}
        for index, step in enumerate(self.steps):
            if step.chunk and step.can_be_watched:
                path = json.dumps(self._sign_of_running(index).as_posix(), ensure_ascii=False)
                indent = step.line.text.removesuffix(step.line.text.lstrip(" \t>"))
                notes[step.line] = indent + NOTE_RUN[step.chunk.language].format(path=path) + "\n"
        return notes

    def _document(self) -> str:
        lines = self._watched(self._source.lines)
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
            code = "\n".join(self._watched(step.chunk.lines if step.chunk else []))
            cells[step.starts] = cells[step.starts] | {"source": code}
            comment = {"cell_type": "markdown", "metadata": {}, "source": COMMENT.format(index)}
            note = {"cell_type": "code", "metadata": {}, "source": self._note(index)}
            cells[step.starts : step.starts] = (
                comment,
                note | {"outputs": [], "execution_count": None},
            )
        return json.dumps(notebook | {"cells": cells})


def _steps(source: Source) -> Iterator[RunStep]:
    for block in source.blocks:
        first = next((line for line in block.lines if line.text.strip()), None)
        if first is None:
            continue
        if isinstance(block, Chunk):
            code = next((x for x in block.lines if x.text.strip()[:1] not in ("", "#")), first)
            if first.cell and block.runs:
                yield RunStep(f"code of cell {first.cell}", code, first.cell - 1, block)
            elif not first.cell:
                fence = source.lines[block.lines[0].number - 2]
                if EXECUTABLE.match(fence.text.lstrip(" \t>`~")):
                    yield RunStep(f"chunk at line {fence.number}", code, fence.number - 1, block)
        elif not first.cell:
            inline = next((line for line in block.lines if INLINE_VALUE.search(line.text)), first)
            yield RunStep(f"text at line {inline.number}", inline, block.lines[0].number - 1)
