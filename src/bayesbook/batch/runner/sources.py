"""What can be told from a cell's text alone, even if it is not valid Python."""

import re

_ASSIGNMENT = re.compile(r"^[ \t]*(\w[\w, ]*)(?:\[[^\]\n]*\] *)?=(?!=)", re.MULTILINE)
_FILLED_STUB = re.compile(r"^ {0,3}(\w+) *=(?! *(?:\.\.\.|…|$))", re.MULTILINE)
_FENCED = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_PRACTICE = re.compile(r"^[^#\n]*\bpractice\(", re.MULTILINE)
_NAME = re.compile(r"\w+")


def mentioned(source: str) -> set[str]:
    return set(_NAME.findall(source))


def assigned(source: str) -> set[str]:
    return mentioned(" ".join(_ASSIGNMENT.findall(source)))


def used(source: str) -> set[str]:
    return mentioned(source) - assigned(source)


def answered_in_text(source: str) -> set[str]:
    """The names that a Markdown cell gives a value, other than in a quoted example."""
    return set(_FILLED_STUB.findall(_FENCED.sub("", source)))


def calls_practice(source: str) -> bool:
    return "practice(" in source and bool(_PRACTICE.search(source))
