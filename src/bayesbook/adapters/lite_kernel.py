"""Making JupyterLite's kernel behave as a notebook's buttons expect."""

import sys
from functools import cache
from typing import Any


@cache
def fit(shell: Any) -> None:
    run = shell.kernel.run

    async def run_and_carry_on(code: str) -> dict[str, Any]:
        """After an "error", JupyterLite drops the cells that are waiting, and never replies."""
        reply: dict[str, Any] = await run(code)
        if reply["status"] == "error":
            print(*reply["traceback"], sep="\n", file=sys.stderr)
            reply["status"] = "abort"
        return reply

    shell.kernel.run = run_and_carry_on
    shell.get_parent = shell.kernel.get_parent  # which holds the running cell's id
