"""Which notebooks are open, by the word of the Jupyter servers that serve their folder."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_PATIENCE_SECONDS = 10


def open_notebooks(folder: Path) -> set[Path]:
    """If a server does not say, every notebook in the folder is taken to be open."""
    if sys.platform == "emscripten":
        return set()
    from jupyter_server.serverapp import list_running_servers

    found: set[Path] = set()
    for server in list_running_servers():
        root = Path(server["root_dir"]).resolve()
        if folder.resolve().is_relative_to(root):
            try:
                found |= {(root / path).resolve() for path in _sessions(server)}
            except (OSError, ValueError, LookupError) as error:
                # A killed server leaves its file behind, and its process id may be used again.
                if not isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                    found |= {path.resolve() for path in folder.glob("*.ipynb")}
    return found


def _sessions(server: dict[str, Any]) -> Iterator[str]:
    from urllib.request import ProxyHandler, Request, build_opener

    headers = {"Authorization": f"token {server['token']}"}
    request = Request(f"{server['url']}api/sessions", headers=headers)
    with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE_SECONDS) as reply:
        return (session["path"] for session in json.load(reply))
