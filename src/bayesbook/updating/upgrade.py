"""Fetching the newest release, which happens only when a student asks."""

import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from bayesbook import __version__
from bayesbook.address import download_url, requirement
from bayesbook.errors import UserError
from bayesbook.facts import facts
from bayesbook.locations import MASTERS, PACKAGE, ROOT
from bayesbook.student.folder import HANDED_OUT

_PATIENCE_SECONDS = 30 * 60
# Otter brings it, for PDFs. It would be a quarter of the install, so the README leaves it out too.
_LEFT_OUT = "playwright\n"


def update(folder: Path) -> list[str]:
    """Install the newest release, and bring the folder up to it. Returns the news."""
    address = _address()
    done = _run(*_installer(), requirement(address), given=_LEFT_OUT)
    if done.returncode:
        raise UserError(
            f"The update could not be fetched from {download_url(address)}. Your work is as it "
            f"was. Check that you are online, and try again. The cause: {_cause(done.stderr)}"
        )
    version = _python("-c", "import bayesbook; print(bayesbook.__version__)").strip()
    if version == __version__:
        news = [f"You have the newest version, {version}."]
    else:
        news = [f"Updated from {__version__} to {version}."]
    if (folder / HANDED_OUT).is_dir():
        news += _python("-m", "bayesbook.updating", str(folder)).splitlines()
    if version != __version__:
        news.append("If the workbook is open, shut it down and start it again.")
    return news


def _address() -> str:
    if MASTERS.is_dir():
        raise UserError("This is the staff's master, which git keeps up to date.")
    if not ROOT.is_relative_to(PACKAGE):
        raise UserError(
            f"This copy runs straight from {ROOT}. Update that folder, with your hub's link or "
            "with `git pull`."
        )
    if address := facts().address or _installed_from():
        return address
    raise UserError(
        "This course has no address to update from. Download the workbook again, and install it "
        "as you did the first time."
    )


def _installed_from() -> str:
    """The URL that the installer recorded, unless it was a download that is soon out of date."""
    match json.loads(metadata.distribution("bayesbook").read_text("direct_url.json") or "{}"):
        case {"url": str(url), "vcs_info": {"vcs": "git", **rest}}:
            branch = rest.get("requested_revision")
            return f"git+{url}@{branch}" if branch else f"git+{url}"
        case {"url": str(url)} if not url.startswith("file:"):
            return url
    return ""


def _installer() -> list[str]:
    """The address stays the same from release to release, so no cached copy of it will do."""
    if find_spec("pip"):
        return [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-cache-dir",
            "--prefer-binary",
            "--no-input",
        ]
    places = [os.environ.get("PATH", ""), str(Path.home() / ".local" / "bin")]
    if uv := shutil.which("uv", path=os.pathsep.join(places)):
        options = "--python", sys.executable, "--reinstall-package=bayesbook", "--excludes=-"
        return [uv, "pip", "install", *options]
    raise UserError("Neither uv nor pip was found. Install uv again, as the course's page says.")


def _python(*arguments: str) -> str:
    """A new process, since this one has the old release's code in memory."""
    done = _run(sys.executable, "-P", "-X", "utf8", *arguments)
    if done.returncode:
        raise UserError(f"The new version does not start. Tell your TA: {_cause(done.stderr)}")
    return done.stdout


def _run(*command: str, given: str = "") -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            command,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise UserError("The update was taking too long. Try it on a faster connection.") from None


def _cause(said: str) -> str:
    lines = [line.strip(" ╰├│─▶×") for line in said.splitlines() if "[notice]" not in line]
    return " ".join(list(filter(None, lines))[-2:])[:400]
