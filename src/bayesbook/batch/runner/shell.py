"""An IPython shell that installs nothing, starts nothing and shows nothing."""

from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

IGNORED_LINE_MAGICS = [
    "pip",
    "conda",
    "mamba",
    "micromamba",
    "uv",
    "matplotlib",
    "gui",
    "debug",
    "pdb",
    "sx",
    "system",
]
IGNORED_CELL_MAGICS = ["bash", "sh", "script", "cmd", "sx", "system", "!", "R"]


class QuietShell(InteractiveShell):
    def enable_matplotlib(self, gui: str | None = None) -> tuple[str, str]:
        return "agg", "agg"

    def ask_exit(self) -> NoReturn:
        raise SystemExit

    def system(self, cmd: str) -> None:
        pass

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        return SList()

    def showtraceback(self, *arguments: Any, **options: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = showtraceback


def new_shell() -> QuietShell:
    config = Config()
    config.HistoryManager.enabled = False
    config.DisplayFormatter.active_types = ["text/plain"]
    shell = QuietShell.instance(config=config)
    for kind, names in (("line", IGNORED_LINE_MAGICS), ("cell", IGNORED_CELL_MAGICS)):
        for name in names:
            shell.register_magic_function(lambda *arguments: None, kind, name)
    return shell
