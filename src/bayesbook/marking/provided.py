"""The code that gives a student an exercise's data."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bayesbook import course_files
from bayesbook.marking.scope import is_table

_IMPORTS = {"load(": "from bayesbook import load", "pd.": "import pandas as pd"}


def lines_defining(values: Mapping[str, object]) -> list[str]:
    code = {name: _as_code(value) for name, value in values.items()}
    used = (start for start in _IMPORTS if any(each.startswith(start) for each in code.values()))
    return [*map(_IMPORTS.__getitem__, used), *(f"{name} = {code[name]}" for name in code)]


def _as_code(value: Any) -> str:
    if is_table(value):
        return _table_as_code(value)
    if isinstance(value, tuple | list) or np.ndim(value):
        return f"np.array({_listed(np.asarray(value).tolist())})"
    return _listed(value.item() if isinstance(value, np.generic) else value)


def _table_as_code(table: Any) -> str:
    """A whole file is loaded by name. Rows that were picked or made up are written out."""
    source = table.attrs.get(course_files.SOURCE)
    if source and table.equals(course_files.load(source)):
        return f'load("{source}")'
    if any(table.index.names):  # as after groupby, where the index holds the groups
        table = table.reset_index()
    columns = (f"    {name!r}: {_listed(table[name].tolist())},\n" for name in table.columns)
    return f"pd.DataFrame({{\n{''.join(columns)}}})"


def _listed(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_listed, value))}]"
    text = repr(value)
    if text in ("nan", "inf", "-inf", "<NA>", "NaT"):
        return f'float("{text if "inf" in text else "nan"}")'
    return repr(str(value)) if type(value).__module__.startswith(("pandas", "datetime")) else text
