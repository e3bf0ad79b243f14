"""The course's `address`, as installers and Colab need it written."""

import re
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

_GITHUB = re.compile(
    r"(?:(?:git\+)?https?://|git@)?(?:www\.)?github\.com[/:](?P<repository>[\w.-]+/[\w.-]+?)(?:\.git)?"
    r"(?:(?:/tree/|@|/archive/(?:refs/heads/)?)(?P<branch>[\w./-]+?)(?:\.zip|\.tar\.gz)?)?/?"
)
_GITLAB = re.compile(r"https://gitlab\.[\w.-]+/[\w./-]+/(?P<name>[\w.-]+?)(?:\.git)?/?")
_ARCHIVES = (".zip", ".tar.gz", ".tgz", ".whl")
# Without --no-deps, pip would replace libraries that Colab needs as they are.
_COLAB_INSTALL = """\
from importlib.util import find_spec

if not find_spec("bayesbook"):
    %pip install --quiet --no-deps --no-cache-dir "{}"
    from bayesbook.guest import add_missing
    add_missing()

"""


def download_url(address: str) -> str:
    """An archive wherever the host has one, since most students have no git."""
    if found := _GITHUB.fullmatch(address):
        return f"https://github.com/{found['repository']}/archive/{found['branch'] or 'HEAD'}.zip"
    if Path(address).is_absolute() or PureWindowsPath(address).drive:
        address = (Path if address.startswith("/") else PureWindowsPath)(address).as_uri()
    address = address.replace(" ", "%20")
    url = urlsplit(address)
    path = url.path.rstrip("/")
    if url.scheme.startswith("git+") or path.endswith(_ARCHIVES):
        return address
    if found := _GITLAB.fullmatch(address):
        return f"{address.rstrip('/').removesuffix('.git')}/-/archive/HEAD/{found['name']}.zip"
    is_folder = url.scheme == "file" and not path.endswith(".git")
    return address if is_folder else f"git+{address}"


def requirement(address: str) -> str:
    """With its URL, so that no installer ever looks the name up in an index."""
    return f"bayesbook @ {download_url(address)}"


def colab_url(address: str, path: str) -> str | None:
    """Colab opens a public file by a link only if it is on GitHub."""
    if not (found := _GITHUB.fullmatch(address)):
        return None
    place = f"{found['repository']}/blob/{found['branch'] or 'HEAD'}/{path}"
    return f"https://colab.research.google.com/github/{place}"


def colab_install(address: str) -> str:
    """What a Colab copy's set-up cell starts with."""
    return _COLAB_INSTALL.format(requirement(address))


def without_colab_install(source: str) -> str:
    before, _, after = _COLAB_INSTALL.partition("{}")
    return re.sub(rf'\A{re.escape(before)}[^"\n]*{re.escape(after)}', "", source)
