import re

import pytest
from click.testing import CliRunner

from bayesbook import __version__
from bayesbook.cli import app, listing


def run(*arguments):
    return CliRunner().invoke(app, arguments, prog_name="bayesbook")


LISTED = re.findall(r"(?m)^  ([a-z][\w-]+)  ", run("--help").stdout)


def test_help_lists_the_commands_by_who_uses_them():
    assert re.findall(r"For (\w+):", run("--help").stdout) == ["students", "TAs", "authors"]
    assert {"lab", "feedback", "new-report", "leaks"} <= set(LISTED)


@pytest.mark.parametrize("name", LISTED)
def test_each_command_has_whole_help(name):
    result = run(name, "--help")
    assert result.exit_code == 0
    assert f"bayesbook {name} " in result.stdout
    assert not re.search(r"[a-z,`]\.\.\.", result.stdout)


def test_a_misspelt_command_gets_a_guess():
    result = run("fedback", "class.zip")
    assert result.exit_code == 2
    assert "Did you mean 'feedback'?" in result.stderr


def test_the_version_is_printed():
    assert run("--version").stdout == f"bayesbook {__version__}\n"


def test_ctrl_c_ends_quietly(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(listing.catalogue, "weeks", interrupt)
    result = run("list")
    assert (result.exit_code, result.output) == (130, "")
