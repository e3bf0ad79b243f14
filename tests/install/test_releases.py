"""What a published tree tells installers and students."""

import json
import subprocess
import sys
from dataclasses import replace

import nbformat
import pytest
from packaging.version import Version

from bayesbook import __version__, catalogue
from bayesbook.authoring import public_tree
from bayesbook.authoring.leaks.guard import Guard
from bayesbook.authoring.masters import read_masters
from bayesbook.authoring.release_version import version_of, with_version
from bayesbook.facts import facts

TREE = {"src/bayesbook/__init__.py": f'__version__ = "{__version__}"\n'.encode(), "a": b"1"}
SHEETS = [catalogue.week("week00"), catalogue.week("week08")]


def tree_at(monkeypatch, address, site=""):
    monkeypatch.setattr(public_tree, "facts", lambda: replace(facts(), address=address, site=site))
    return public_tree.public_tree(SHEETS)


def test_the_version_rises_with_every_change_and_only_then():
    first = with_version(TREE, earlier={})
    assert with_version(TREE, first) == first
    second = with_version(TREE | {"a": b"2"}, first)
    undone = with_version(TREE, second)
    versions = [Version(version_of(tree)) for tree in (TREE, first, second, undone)]
    assert versions == sorted(set(versions))


def test_a_tree_on_github_has_a_colab_link_and_copy_for_each_week(monkeypatch):
    tree = tree_at(monkeypatch, "https://github.com/dept/book", "https://example.edu/book")
    readme = tree["README.md"].decode()
    assert '"bayesbook @ https://github.com/dept/book/archive/HEAD.zip"' in readme
    assert "(https://example.edu/book)" in readme
    for sheet in SHEETS:
        link = f"https://colab.research.google.com/github/dept/book/blob/HEAD/colab/{sheet.file}"
        assert f"(notebooks/{sheet.file}) | [Open in Colab]({link}) |\n" in readme
        copy = json.loads(tree[f"colab/{sheet.file}"])
        nbformat.validate(copy)
        menus = {cell["id"] for cell in copy["cells"] if "# @param" in "".join(cell["source"])}
        assert menus == {p.name for e in sheet.exercises for p in e.parts if p.kind == "choice"}


def test_the_leak_guard_passes_an_empty_menu_and_stops_a_pick(monkeypatch):
    name = f"colab/{SHEETS[1].file}"
    copy, guard = tree_at(monkeypatch, "https://github.com/dept/book")[name], Guard(read_masters())
    assert not list(guard.leaks_in({name: copy}))
    picked = copy.replace(rb"wider_which = \"\"", rb"wider_which = \"b\"")
    assert "answers an exercise" in "".join(guard.leaks_in({name: picked}))


def test_with_no_address_the_readme_installs_from_the_download(monkeypatch):
    tree = tree_at(monkeypatch, "")
    assert '--python 3.13 "."' in tree["README.md"].decode()
    assert b"Colab" not in tree["README.md"] and not any("colab/" in name for name in tree)


@pytest.mark.parametrize(
    ("argument", "status", "said"), [("--version", 0, __version__), ("update", 1, "staff's master")]
)
def test_the_master_names_its_version_and_is_never_installed_over(argument, status, said):
    done = subprocess.run([sys.executable, "-m", "bayesbook", argument], capture_output=True)
    assert done.returncode == status and said.encode() in done.stdout + done.stderr
