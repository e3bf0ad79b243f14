"""An auto-checked practice workbook for a first course in Bayesian statistics."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

# Loaded on first use, so that the command line starts without NumPy or otter.
_HOMES = {
    "Beta": "models",
    "Gamma": "models",
    "Normal": "models",
    "check": "course",
    "variant": "course",
    "load": "course_files",
    "start": "adapters.start",
    "stats": "notebook.own_names",
}
__all__ = ["Beta", "Gamma", "Normal", "check", "load", "start", "stats", "variant"]

if TYPE_CHECKING:
    from bayesbook.adapters.start import start
    from bayesbook.course import check, variant
    from bayesbook.course_files import load
    from bayesbook.models import Beta, Gamma, Normal
    from bayesbook.notebook.own_names import stats
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'bayesbook' has no attribute {name!r}")
        return getattr(import_module(f"bayesbook.{_HOMES[name]}"), name)
