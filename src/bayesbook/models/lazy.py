"""SciPy's special functions, loaded at first use: a conjugate update needs only NumPy."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["special"]

if TYPE_CHECKING:
    from scipy import special
else:

    class _Special:
        def __getattr__(self, name):
            if name.startswith("_"):  # tools that inspect a module's values ask for these
                raise AttributeError(name)
            vars(self)[name] = function = getattr(import_module("scipy.special"), name)
            return function

    special = _Special()
