"""Session information for a Python report, as R's sessionInfo() gives it."""

import platform
import sys
import textwrap


def session_info() -> None:
    """Print the versions of Python, the system and every package that has been imported."""
    from importlib import metadata  # Slow to load, and the checker has no other need of it.

    providers = metadata.packages_distributions()
    imported = {name for module in list(sys.modules) for name in providers.get(module, ())}
    versions = [f"{name}=={metadata.version(name)}" for name in sorted({"bayesbook", *imported})]
    print(f"Python {platform.python_version()} on {platform.platform()}")
    print(textwrap.fill(", ".join(versions), break_on_hyphens=False))
