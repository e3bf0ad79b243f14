"""Cuts R, Python or Stan code into statements, without parsing it: drafts often don't parse."""

import re
from collections.abc import Iterator

from bayesbook.checklist.parsing.blocks import Chunk
from bayesbook.checklist.report import CodeStatement, Line, Section


def _tokens(comment: str, *strings: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<comment>{comment})|(?P<string>{'|'.join(strings)})|[()\[\]\n]|[^#/\"'`()\[\]\n]++|.",
        re.DOTALL,
    )


# Each string's closing quote is optional, so that an unclosed one is passed over only once.
R_TOKENS = _tokens(r"#[^\n]*+", r'"(?:[^"\\]|\\.)*+"?', r"'(?:[^'\\]|\\.)*+'?", r"`[^`\n]*+`?")
PYTHON_TOKENS = _tokens(
    r"#[^\n]*+",
    r'"""(?:[^"]|"(?!""))*+(?:""")?',
    r"'''(?:[^']|'(?!''))*+(?:''')?",
    r'"(?:[^"\\\n]|\\.)*+"?',
    r"'(?:[^'\\\n]|\\.)*+'?",
)
STAN_TOKENS = _tokens(r"(?:#|//)[^\n]*+", r'"[^"\n]*+"?')
TOKENS = {"python": PYTHON_TOKENS, "stan": STAN_TOKENS}
CONTINUES = ("%>%", "|>", "+", ",", "<-", "=", "~", "\\")
OPTION = re.compile(r"""["'][\w.]{1,20}["']""")
# Code between an f-string's braces runs, unlike the rest of the string.
F_STRING_FIELD = re.compile(r"\{[^{}]*+\}")

DEFINITION = re.compile(r"def (\w++)|([\w.]++) ?(?:<-|=) ?(?:function ?|\\)\(")
_PART = r"(?:\[[^=]{0,80}\]|\$\w++)*+"
ASSIGNMENT = re.compile(
    rf"\(?((?:[\w.]++, ?){{0,9}}[\w.]++)\)?{_PART} ?(?:<<?-|\+?=(?!=)) ?|(\w++)\.append(?=\()"
)
PRINTS = re.compile(r"\b(?:print|cat|display)\(|^\([\w.]++ ?<-")
DRAWS = re.compile(r"plot|hist|mcmc_|pp_?c|\b(?:plt|sns|ax\w{0,3})[.\[]")


def split_statements(chunk: Chunk, block: int, section: Section) -> Iterator[CodeStatement]:
    pieces = list(_pieces(chunk))
    in_python = chunk.language == "python"
    function, depth = "", 0
    for lines, source, text in pieces:
        indent = len(source) - len(source.lstrip())
        if not function or indent <= depth:
            defined = DEFINITION.match(text)
            function, depth = (defined[1] or defined[2], indent) if defined else ("", 0)
        sets = ASSIGNMENT.match(text)
        targets = tuple((sets[1] or sets[2]).replace(",", " ").split()) if sets else ()
        # R shows every value that is not stored; a Python chunk shows only its last.
        printed = PRINTS.search(text) or (not sets and (not in_python or lines is pieces[-1][0]))
        drawn = DRAWS.search(text) and (in_python or not sets)
        yield CodeStatement(
            lines,
            text,
            block,
            section,
            source.strip(),
            chunk.language,
            function,
            targets,
            value=text[sets.end() :] if sets else text,
            shows=bool((chunk.prints and printed) or (chunk.draws and drawn)),
        )


def _pieces(chunk: Chunk) -> Iterator[tuple[tuple[Line, ...], str, str]]:
    code = "\n".join(line.text for line in chunk.lines) + "\n"
    first = 0
    for source, text in _logical_lines(code, TOKENS.get(chunk.language, R_TOKENS)):
        last = first + source.count("\n")
        if source.strip():
            lines = tuple(
                Line(line.number, line.text.strip(), line.cell)
                for line in chunk.lines[first:last]
                if line.text.strip()
            )
            yield lines, source, " ".join(text.split())
        first = last


def _logical_lines(code: str, tokens: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each statement without comments: once with its strings, and once with long ones emptied."""
    source: list[str] = []
    text: list[str] = []
    depth, previous = 0, ""
    for match in tokens.finditer(code):
        token = match[0]
        if match.lastgroup == "comment":
            continue
        source.append(token)
        if match.lastgroup == "string" and not OPTION.fullmatch(token):
            fields = F_STRING_FIELD.findall(token) if previous.endswith("f") else []
            token = f'"{" ".join(fields)}"'
        text.append(token)
        depth = max(0, depth + (token in "([") - (token in ")]"))
        if token == "\n" and depth == 0 and not previous.endswith(CONTINUES):
            yield "".join(source), "".join(text)
            source, text = [], []
        previous = token.rstrip() or previous
    yield "".join(source) + "\n", "".join(text)
