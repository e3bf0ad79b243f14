"""Cuts Markdown into runs of text and fenced chunks, as knitr and Quarto do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bayesbook.checklist.parsing import options
from bayesbook.checklist.report import Line

FENCE = re.compile(r"[ \t>]*+(?P<marks>`{3,}+|~{3,}+)(?P<header>[^`]*+|\{.*+)$")
LANGUAGE = re.compile(r"[\s{.]*+(\w*)")
EXECUTABLE = re.compile(r"\s*+\{\s*+[A-Za-z]")
NEW_DEFAULTS = re.compile(r"opts_chunk\$set\(((?:[^()]|\([^()]*+\))*+)")
FRONT_MATTER_ENDS = ("---", "...")
INLINE_CODE = re.compile(r"`[^`]*+`")


@dataclass(frozen=True)
class Text:
    lines: list[Line]


@dataclass(frozen=True)
class Chunk:
    lines: list[Line]
    language: str
    runs: bool
    label: str = ""
    prints: bool = True
    draws: bool = True


def numbered(source: str, cell: int | None = None) -> list[Line]:
    """Lines as an editor counts them; `str.splitlines` would also break at form feeds."""
    return [Line(n, text, cell) for n, text in enumerate(re.split(r"\r\n?|\n", source), 1)]


def split_document(lines: list[Line]) -> Iterator[Text | Chunk]:
    """A .qmd or .Rmd file, without its front matter."""
    body = _body_start(lines)
    defaults = options.of_front_matter("\n".join(line.text for line in lines[: max(0, body - 1)]))
    for header, content in _fenced(lines[body:]):
        if header is None:
            yield Text(content)
            continue
        chosen = defaults | options.of_chunk(header, [line.text for line in content])
        runs = bool(EXECUTABLE.match(header)) and not options.is_off(chosen, "eval", "enabled")
        draws = not options.is_off(chosen, "include", "output")
        prints = draws and chosen.get("results") not in ("hide", *options.OFF)
        yield Chunk(content, _language(header), runs, chosen.get("label", ""), prints, draws)
        code = " ".join(line.text.partition("#")[0] for line in content)
        for call in NEW_DEFAULTS.findall(code) if runs else ():
            given = options.arguments(call)
            defaults |= {name: given[name] for name in options.DECIDING if name in given}


def split_cell(lines: list[Line]) -> Iterator[Text | Chunk]:
    """A notebook's Markdown cell, whose fenced code is only ever shown."""
    for header, content in _fenced(lines):
        yield Text(content) if header is None else Chunk(content, _language(header), runs=False)


def _language(header: str) -> str:
    match = LANGUAGE.match(header)
    return match[1].lower() if match else ""


def _body_start(lines: list[Line]) -> int:
    filled = ((index, line.text.rstrip()) for index, line in enumerate(lines) if line.text.strip())
    if next(filled, (0, ""))[1] != "---":
        return 0
    return next((index + 1 for index, text in filled if text in FRONT_MATTER_ENDS), 0)


def _fenced(lines: list[Line]) -> Iterator[tuple[str | None, list[Line]]]:
    """Runs of lines, each with its fence's header, or None for text. HTML comments are blanked."""
    header: str | None = None
    marks, in_comment = "", False
    content: list[Line] = []
    for line in lines:
        fence = None if in_comment else FENCE.match(line.text)
        if fence and (header is None or fence["marks"].startswith(marks)):
            yield header, content
            # As in knitr, a new chunk also ends one that was left open.
            opens = header is None or EXECUTABLE.match(fence["header"])
            header, marks, content = fence["header"] if opens else None, fence["marks"], []
        elif header is None:
            text, in_comment = _outside_comments(line.text, in_comment)
            content.append(Line(line.number, text, line.cell))
        else:
            content.append(line)
    yield header, content


def _outside_comments(text: str, in_comment: bool) -> tuple[str, bool]:
    """The visible part of a line, and whether a comment is still open at its end."""
    if not in_comment and "<!--" not in INLINE_CODE.sub("", text):
        return text, False
    visible = []
    for piece in re.split(r"(<!--|-->)", text):
        if piece == ("-->" if in_comment else "<!--"):
            in_comment = not in_comment
        elif not in_comment:
            visible.append(piece)
    return "".join(visible), in_comment
