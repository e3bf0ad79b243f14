"""Importing otter without the extras that no check uses, which take most of its time."""

import sys
from importlib import import_module

# jsonschema builds a grammar for web addresses, and otter loads nbconvert to export PDFs. Each
# is written to do without, where these are not installed.
_OPTIONAL = ("rfc3987_syntax", "nbconvert")


def import_otter() -> None:
    hidden = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("otter")
    finally:
        for name in hidden:
            del sys.modules[name]
