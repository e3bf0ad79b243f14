"""A cell as a row of statements, each read alone so that a slip in one spoils no other."""

import ast
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from bayesbook.notebook.reader.names import Names, names_in
from bayesbook.notebook.reader.r_syntax import as_python
from bayesbook.notebook.reader.text import masked, parse, parsed, without_comments

MOST_LINES = 500
"""A longer cell is read as one statement."""

_PROMPT = re.compile(r"^(?:>>>|>) ", re.MULTILINE)
_FRESH_START = re.compile(r"^ ?(?:def +)?(\w+)(?=\W|$)", re.MULTILINE)
_COMPOUND = re.compile(r"(?:async|def|class|if|for|while|with|try)\b")
_DEFINED = re.compile(r"\Adef +(\w+)")
_GOES_ON = re.compile(r"(?:else|elif|except|finally)\b")
_ENDS_TOO_SOON = re.compile(r"(?:[-+/^=\\]|(?<!import )\*)\s*$")
_CARRIES_ON = re.compile(r"[*/^]|(?:or|and)\b|[ \t]+[-+*/^.]")
_IPYTHON = re.compile(r"\s*(?:[\w, ]+= *)?[%!] ?[!./a-z]|\s*\?|\s*[\w.*]+\?+\s*$")
_IPYTHON_IN_A_BLOCK = re.compile(r"^[ \t]+[%!]", re.MULTILINE)
_TIMED = re.compile(r"%time +((?:(\w+) *(?:=(?!=)|<-))?.*)", re.DOTALL)


@dataclass(frozen=True)
class Statement:
    line: int
    text: str
    """As typed, with the comments and blank lines that follow it."""
    code: str
    comments: tuple[str, ...]
    python: str
    """As many lines as `text`, with R's syntax changed."""
    tree: ast.Module | None
    error: SyntaxError | None
    """With neither a tree nor an error, it is IPython's own syntax."""
    names: Names

    @property
    def breaks(self) -> str:
        """The line breaks that anything put in its place must end with."""
        return "\n" * self.text.count("\n")


def statements_of(source: str, kinds: Mapping[str, str]) -> list[Statement]:
    """`kinds` gives the kind of each answer, by its name."""
    source = re.sub(r"\A\s*\n", "", source.replace("\r\n", "\n"))
    if _PROMPT.match(source):
        source = _PROMPT.sub("", source)
    if source[:1] in " \t":
        source = textwrap.dedent(source)
    found, line = [], 1
    for text in _texts(source, kinds):
        found.append(statement(text, line))
        line += text.count("\n")
    return found


@lru_cache(maxsize=1024)
def statement(text: str, line: int = 1) -> Statement:
    code, comments = without_comments(text)
    python = as_python(text.lstrip(" \t\xa0"))
    tree = parse(python)
    if isinstance(tree, SyntaxError) and "\n" in code.strip():
        # R lets a sum run on over several lines.
        joined = as_python(" ".join(code.split())) + "\n" * text.count("\n")
        if not re.search(r"['\"]", code) and (mended := parsed(joined)):
            python, tree = joined, mended
    if isinstance(tree, ast.Module):
        return Statement(line, text, code.strip(), (*comments,), python, tree, None, names_in(tree))
    if not _IPYTHON.match(masked(text)) and not _IPYTHON_IN_A_BLOCK.search(masked(text)):
        # A function with a slip in it is still a try at setting its name.
        names = Names(frozenset(_DEFINED.findall(code.strip())))
        return Statement(line, text, code.strip(), (*comments,), text, None, tree, names)
    timed = _TIMED.match(code)
    names = statement(timed[1]).names if timed else Names()
    if timed and timed[2]:  # even where the rest is text with no quotation marks
        names = replace(names, sets=names.sets | {timed[2]})
    return Statement(line, text, code.strip(), (*comments,), text, None, None, names)


def _texts(source: str, kinds: Mapping[str, str]) -> Iterator[str]:
    if not 0 < source.rstrip("\n").count("\n") < MOST_LINES:
        yield source
        return
    if parsed(as_python(source)):
        yield from _logical_lines(source)
        return
    # An open bracket or quotation mark ends where the next answer or check begins.
    starts = {
        found.start(): found[1]
        for found in _FRESH_START.finditer(source)
        if found[1] in kinds or source.startswith(("grader.", "hint("), found.start())
    }
    edges = sorted({0, *starts, len(source)})
    for start, end in pairwise(edges):
        piece = source[start:end]
        texts = list(_logical_lines(piece))
        is_words = kinds.get(starts.get(start, "")) == "words"
        yield from [piece] if is_words and any(statement(each).error for each in texts) else texts


def _logical_lines(source: str) -> Iterator[str]:
    start = end = depth = 0
    previous, is_compound = "", False
    for line in masked(source).split("\n"):
        if line.strip():
            inside_block = is_compound and (line[0] in " \t" or _GOES_ON.match(line))
            goes_on = (
                depth > 0
                or inside_block
                or previous.startswith("@")
                or _ENDS_TOO_SOON.search(previous[-20:])
                or _CARRIES_ON.match(line)
            )
            if end and not goes_on:
                yield source[start:end]
                start, is_compound = end, False
            depth = max(0, depth + sum(map(line.count, "([{")) - sum(map(line.count, ")]}")))
            is_compound = is_compound or bool(_COMPOUND.match(line)) or line.rstrip()[-1] == ":"
            previous = line.strip()
        end += len(line) + 1
    yield source[start:]
