"""Renders a report to Markdown with Quarto or Jupyter, within a time limit."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from jupyter_client.kernelspec import find_kernel_specs

from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.rerun.marks import language_of
from bayesbook.errors import UserError

Engine = Callable[[Path, float], str]
"""Takes the report and a deadline on the monotonic clock, and returns the Markdown."""

GET_QUARTO = (
    "Get it from https://quarto.org/docs/get-started/ or `conda install -c conda-forge quarto`."
)
GET_R = 'Get R from https://cran.r-project.org, then run install.packages("rmarkdown") in it.'
GET_R_KERNEL = 'In R, run install.packages("IRkernel") and then IRkernel::installspec().'
R_IS_ABSENT = re.compile(r"Unable to locate an installed version of R|package is not available in")
COLOUR = re.compile(r"\x1b\[[\d;]*+m")
ERROR_LINES = (
    re.compile(r"^! .*+", re.MULTILINE),
    re.compile(r"^(?!nbclient)[\w.]{1,80}(?:Error|Exception)\b.*+", re.MULTILINE),
    re.compile(r"^(?:ERROR|Error|nbclient)\b.*+", re.MULTILINE),
)
LOG_TAIL = 20_000


class RenderFailed(Exception):
    """The report did not render. The message gives the cause."""


def engine_for(source: Source) -> Engine:
    in_r = language_of(source) == "r"
    if source.notebook:
        if in_r and "ir" not in find_kernel_specs():
            raise UserError(f"This notebook needs R's Jupyter kernel. {GET_R} {GET_R_KERNEL}")
        return partial(_jupyter, "ir" if in_r else "python3")
    quarto = shutil.which("quarto")
    if quarto is None:
        also = f" The report needs R too. {GET_R}" if in_r and not shutil.which("Rscript") else ""
        raise UserError(f"Rendering needs Quarto, which was not found. {GET_QUARTO}{also}")
    return partial(_quarto, quarto)


def _quarto(quarto: str, report: Path, deadline: float) -> str:
    # HTML whatever the report asks for, since a PDF would need LaTeX and holds the same numbers.
    options = ["--to", "html", "-M", "keep-md:true", "--no-cache", "--execute-daemon", "0"]
    markdown = report.with_suffix(".html.md")
    markdown.unlink(missing_ok=True)
    _run([quarto, "render", f"./{report.name}", *options], report.parent, deadline)
    return _read(markdown)


def _jupyter(kernel: str, report: Path, deadline: float) -> str:
    options = ["--execute", f"--ExecutePreprocessor.kernel_name={kernel}", "--to", "markdown"]
    markdown = report.with_suffix(".md")
    markdown.unlink(missing_ok=True)
    _run(
        [sys.executable, "-Pm", "nbconvert", *options, f"./{report.name}"], report.parent, deadline
    )
    return _read(markdown)


def _read(markdown: Path) -> str:
    if not markdown.exists():
        raise RenderFailed("It ended without writing the report.")
    return markdown.read_text("utf-8", errors="replace")


def _run(command: list[str], folder: Path, deadline: float) -> None:
    # Quarto should use the Python that has this package, unless its user has chosen another.
    environment = {"QUARTO_PYTHON": sys.executable, **os.environ}
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        try:
            status = process.wait(deadline - time.monotonic())
        except subprocess.TimeoutExpired:
            raise RenderFailed(
                "It ran out of time. To allow more, give a longer timeout."
            ) from None
        finally:
            _end(process)
        log.seek(max(0, log.seek(0, os.SEEK_END) - LOG_TAIL))
        output = COLOUR.sub("", log.read().decode(errors="replace"))
    if status and R_IS_ABSENT.search(output):
        raise UserError(f"This report needs R and its rmarkdown package. {GET_R}")
    if status:
        raise RenderFailed(_cause(output))


def _end(process: subprocess.Popen[bytes]) -> None:
    """Kernels start sessions of their own, so a signal to the process group would miss them."""
    if process.poll() is None:
        root = psutil.Process(process.pid)
        for member in [root, *root.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        process.wait()


def _cause(output: str) -> str:
    for pattern in ERROR_LINES:
        if lines := pattern.findall(output):
            return f"It said: {lines[-1].removeprefix('! ')[:300].strip()}"
    return "It gave no reason."
