"""Reads a .qmd, .Rmd or .ipynb file into text and chunks, or says why it is not a report."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

from bayesbook.checklist.parsing.blocks import Chunk, Text, numbered, split_cell, split_document
from bayesbook.checklist.report import Line
from bayesbook.decoding import decoded
from bayesbook.errors import UserError
from bayesbook.ipynb import read_notebook

MOST_BYTES = 50_000_000
MOST_CHARACTERS = 1_000_000
"""Of text and code, so not counting pictures and saved output. A long report has a tenth of it."""
KINDS = (".qmd", ".rmd", ".ipynb")
PASTED_PICTURE = re.compile(r"base64,[\w+/=]++")


@dataclass(frozen=True)
class Source:
    kind: str
    blocks: list[Text | Chunk]
    lines: list[Line] = field(default_factory=list)
    """The whole of a .qmd or .Rmd file."""
    notebook: dict[str, Any] | None = None
    saved_errors: list[Line] = field(default_factory=list)


def kind_of(name: str) -> str | None:
    """The report's suffix, also when a browser has added .txt or .json to it."""
    path = PurePath(name.lower())
    suffix = PurePath(path.stem).suffix if path.suffix in (".txt", ".json") else path.suffix
    return suffix if suffix in KINDS else None


def reports_in(folder: Path) -> list[Path]:
    """The reports at the top of a folder."""
    return sorted(path for path in folder.iterdir() if kind_of(path.name) and path.is_file())


def find_report(path: Path) -> Path:
    """The file itself, or the report in a project's folder."""
    if not path.is_dir():
        return path
    reports = reports_in(path)
    reports = [report for report in reports if report.stem.lower() == "report"] or reports
    if not reports:
        raise UserError(f"There is no .qmd, .Rmd or .ipynb file in the folder {path}.")
    if reports[1:]:
        raise UserError(f"The folder {path} holds several reports. Name one, as in {reports[0]}.")
    return reports[0]


def read_source(path: Path) -> Source:
    if not path.is_file():
        raise UserError(f"There is no file called {path}. Check the name and the folder.")
    with path.open("rb") as file:
        return parse_source(path.name, file.read(MOST_BYTES + 1))


def parse_source(name: str, data: bytes) -> Source:
    kind = kind_of(name)
    if kind is None:
        raise UserError(
            f"{name} is not a report that can be checked. "
            "Give the .qmd, .Rmd or .ipynb file that holds your text and code."
        )
    if len(data) > MOST_BYTES:
        raise UserError(
            f"{name} is too large: the limit is {MOST_BYTES // 10**6} MB. "
            "Clear its saved output, or move its data to a file of their own."
        )
    if (text := decoded(data)) is None:
        raise UserError(f"{name} is not a text file, so it is not a report. Was it renamed?")
    source = _notebook(name, text) if kind == ".ipynb" else _document(name, kind, text)
    if not any(line.text.strip() for block in source.blocks for line in block.lines):
        raise UserError(f"{name} is empty: it has no text or code. Was it saved?")
    return source


def _document(name: str, kind: str, text: str) -> Source:
    if re.match(r'\s*+(?:%PDF|<!doctype html|<html|\{\s*+"(?:cells|metadata)")', text, re.I):
        raise UserError(f"{name} holds a PDF, web page or notebook, not Markdown. Was it renamed?")
    _limit_length(name, text)
    lines = numbered(text)
    return Source(kind, list(split_document(lines)), lines=lines)


def _notebook(name: str, text: str) -> Source:
    try:
        notebook = read_notebook(text)
        cells = notebook["cells"]
        _limit_length(name, "".join("".join(cell["source"]) for cell in cells))
        blocks = list(_notebook_blocks(cells, notebook_language(notebook)))
        errors = [
            Line(1, f"{output.get('ename')}: {output.get('evalue')}", number)
            for number, cell in enumerate(cells, 1)
            for output in cell.get("outputs") or ()
            if output.get("output_type") == "error"
        ]
    except UserError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UserError(
            f"{name} is not a notebook, or it was cut off. Save it again from Jupyter."
        ) from error
    return Source(".ipynb", blocks, notebook=notebook, saved_errors=errors)


def notebook_language(notebook: dict[str, Any]) -> str:
    kernel = notebook.get("metadata", {}).get("kernelspec", {})
    return "r" if kernel.get("name") == "ir" or kernel.get("language") in ("R", "r") else "python"


def _notebook_blocks(cells: list[Any], language: str) -> Iterator[Text | Chunk]:
    for number, cell in enumerate(cells, 1):
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            in_r = source.startswith("%%R")
            yield Chunk(numbered(source, number), "r" if in_r else language, runs=True)
        elif cell["cell_type"] == "markdown":
            yield from split_cell(numbered(source, number))


def _limit_length(name: str, text: str) -> None:
    if len(PASTED_PICTURE.sub("", text)) > MOST_CHARACTERS:
        raise UserError(
            f"{name} is too large: the limit is {MOST_CHARACTERS:,} characters of text and code. "
            "Move its data to a file of their own."
        )
