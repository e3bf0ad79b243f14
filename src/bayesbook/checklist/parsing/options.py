"""The options that say whether a chunk runs and whether its output is shown."""

import re
from typing import Any

Options = dict[str, str]

# A caption is matched whole, so that nothing inside its quotes is taken for an option.
ARGUMENT = re.compile(
    r"""(?<![\w.])([\w.]++)\s*+=\s*+("[^"]*+"|'[^']*+'|[^,(){}\s]*+)|"[^"]*+"|'[^']*+'"""
)
COMMENT_OPTION = re.compile(r"\s*+#\| ?([\w.-]++):\s++([^\s#]*+)")
LABEL = re.compile(r"\s*+\{\s*+\w++[ ,]++([\w-]++)\s*+[,}]")
OFF = ("f", "false", "no", "off")
DECIDING = ("eval", "enabled", "include", "output", "results")


def arguments(code: str) -> Options:
    """Those of a chunk's header, or of a call to `opts_chunk$set`."""
    return {name: _plain(value) for name, value in ARGUMENT.findall(code) if name}


def of_chunk(header: str, lines: list[str]) -> Options:
    options = {"label": label[1]} if (label := LABEL.match(header)) else {}
    options |= arguments(header)
    for line in lines:
        if option := COMMENT_OPTION.match(line):
            options[option[1]] = _plain(option[2])
        elif re.match(r"\s*+#\| ?[\w.]++ ?=", line):
            options |= arguments(line)
    return options


def of_front_matter(text: str) -> Options:
    if not any(name in text for name in DECIDING):
        return {}
    # Slow to load, and often not needed.
    import yaml  # type: ignore[import-untyped, unused-ignore]

    try:
        settings = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    places = [_at(settings), _at(settings, "execute"), _at(settings, "knitr", "opts_chunk")]
    html = _at(settings, "format", "html")
    places += [html, _at(html, "execute")]
    return {
        name: _plain(value)
        for place in places
        for name in DECIDING
        if isinstance(value := place.get(name), str)
    }


def is_off(options: Options, *names: str) -> bool:
    return any(options.get(name) in OFF for name in names)


def _at(settings: Any, *keys: str) -> dict[str, Any]:
    if not isinstance(settings, dict):
        return {}
    return _at(settings.get(keys[0]), *keys[1:]) if keys else settings


def _plain(value: str) -> str:
    return value.strip("\"'").lower()
