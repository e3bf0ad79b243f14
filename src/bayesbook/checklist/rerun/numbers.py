"""Compares the numbers in two renders, leaving out those that change on every run anyway."""

import re
from itertools import zip_longest

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
MARKUP = r"^:::.*+|<(script|style)\b[\s\S]*?(?:</\1>|\Z)|<[a-z/][^<>]*+>|!\[[^\[\]]*+\]\([^()]*+\)"
TIME_STAMP = (
    r"\d{4}-\d\d-\d\d(?:T[\d:.+-]++)?|\b\d{1,2}:\d\d(?::\d\d(?:\.\d++)?)?"
    rf"|\b{_MONTH} {{1,2}}\d\d?\b|\bdatetime\([\d, ]++|\b(?:1[7-9]|2[01])\d{{8}}(?:\.\d++)?\b"
)
ADDRESS = r"\b0x[0-9a-fA-F]++|(?:Rtmp|ipykernel_|/tmp)\S*+"
NOISE = re.compile("|".join([MARKUP, TIME_STAMP, ADDRESS]), re.MULTILINE)
TIMING = re.compile(
    r"elapsed|wall time|cpu times?|time difference of|finished in|samples were drawn|per loop"
    r"|(?:took|(?:run|execution|sampling) ?time:?|^\W{0,9}time:) [\d.]++ ?m?s(?:ec|\b)"
    r"|it/s|s/it|draws/s|seconds \((?:warm-up|sampling|total)|\bchain \d++[: ]",
    re.IGNORECASE,
)
TIMING_HEADER = re.compile(r"\buser\s++system\s++elapsed *+\n.*+")
NUMBER = re.compile(r"-?(?<![\w.])\d++(?:\.\d++)?(?:[eE][-+]?\d++)?")


def first_difference(first: str, second: str) -> tuple[str, str] | None:
    pairs = zip_longest(_numbers(first), _numbers(second), fillvalue="nothing")
    return next(((one, other) for one, other in pairs if one != other), None)


def _numbers(markdown: str) -> list[str]:
    lines = NOISE.sub(" ", TIMING_HEADER.sub("", markdown)).split("\n")
    # Quarto escapes the punctuation in the value of inline code.
    kept = (line.replace("\\", "") for line in lines if not TIMING.search(line))
    return [number for line in kept for number in NUMBER.findall(line)]
