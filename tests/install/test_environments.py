"""The student side, really installed: on its oldest libraries, on Colab's and on Pyodide's."""

import json
import shutil
import sys
import tomllib
from pathlib import Path

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient
from packaging.requirements import Requirement

from bayesbook import catalogue
from bayesbook.authoring.colab import colab_copy
from bayesbook.authoring.public_tree import public_tree
from bayesbook.locations import NOTEBOOKS, ROOT
from tests import classroom
from tests.install import pyodide
from tests.install.hosts import UV, Python, run, serving

pytestmark = pytest.mark.slow

PROJECT = ROOT / "pyproject.toml"
IN_A_KERNEL = [
    each.name
    for each in map(Requirement, tomllib.loads(PROJECT.read_text())["project"]["dependencies"])
    if not each.marker
]
# From googlecolab/backend-info: what Colab has of all that we use, and what its kernel runs on.
COLAB = {
    **{"ipython": "7.34.0", "ipykernel": "6.17.1", "ipywidgets": "7.7.1", "traitlets": "5.7.1"},
    **{"numpy": "2.1.3", "scipy": "1.16.3", "pandas": "2.2.3", "matplotlib": "3.10.0"},
    **{"jinja2": "3.1.6", "markdown-it-py": "4.2.0", "charset-normalizer": "3.4.9"},
    **{"formulaic": "1.2.2", "rich": "13.9.4", "click": "8.5.0", "psutil": "5.9.5"},
    **{"jupyter-client": "7.4.9", "filelock": "4.2.4", "notebook": "6.5.7"},
}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    classroom.write_files(folder, public_tree(list(catalogue.weeks().values())))
    return folder


@pytest.fixture
def worked(tmp_path):
    books = {
        week: classroom.notebook(week, classroom.solutions(week)) for week in catalogue.weeks()
    }
    files = {f"{week}.ipynb": classroom.saved(book) for week, book in books.items()}
    classroom.write_files(tmp_path / "worked", files)
    return tmp_path / "worked"


def assert_every_week_passes(python, worked):
    done = run(python.path, Path(__file__).with_name("run_worked.py"), worked, cwd=worked)
    assert done.stdout.split() == [w for week in catalogue.weeks() for w in (week, "passed")], (
        done.stdout + done.stderr
    )


def run_in_kernel(python, book, folder):
    manager = KernelManager(kernel_name="python3")
    manager.kernel_spec.argv = [str(python.path), "-m", "ipykernel", "-f", "{connection_file}"]
    client = NotebookClient(book, km=manager, timeout=600, resources={"metadata": {"path": folder}})
    return client.execute(cleanup_kc=True)


@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-pc-windows-msvc",
        "aarch64-pc-windows-msvc",
        "x86_64-apple-darwin",
        "aarch64-apple-darwin",
        "x86_64-manylinux_2_28",
        "aarch64-manylinux_2_28",
    ],
)
def test_all_that_an_installer_picks_has_a_wheel(platform):
    command = [UV, "pip", "compile", PROJECT, "--no-header", "--python", sys.executable]
    command += ["--python-platform", platform, "--python-version", "3.13"]
    picked = run(*command).stdout
    assert picked == run(*command, "--only-binary", ":all:").stdout
    assert "jupyterlab==" in picked and "nbgrader" not in picked


def test_a_laptop_on_the_oldest_versions(tree, worked, tmp_path):
    python = Python(tmp_path / "env")
    python.install("--resolution", "lowest-direct", "-r", PROJECT)
    python.install("--no-deps", tree)
    assert python.versions()["ipython"] == COLAB["ipython"]
    assert_every_week_passes(python, worked)

    report = json.loads(python.bayesbook("check", worked / "week08.ipynb", "--json").stdout)
    statuses = {v["status"] for parts in report["exercises"].values() for v in parts.values()}
    assert statuses == {"correct", "noted"}
    for command in ("nbgrader", "site"):
        said = python.bayesbook("export", command, tmp_path / "out", check=False).stderr
        assert '".[staff]"' in said and said.count("\n") == 1


def test_colab_installs_what_is_missing_and_replaces_nothing(tree, worked, tmp_path):
    python = Python(tmp_path / "env")
    python.install("pip", *(f"{name}=={version}" for name, version in COLAB.items()))
    before, sheet = python.versions(), catalogue.week("week08")
    with serving(tmp_path / "served") as server:
        shutil.make_archive(tmp_path / "served" / "book", "zip", tree.parent, tree.name)
        clean = (NOTEBOOKS / sheet.file).read_bytes()
        book = nbformat.reads(colab_copy(sheet, clean, f"{server.url}/book.zip").decode(), 4)
        cells = {cell.id: cell for cell in book.cells}
        menu = cells["wider_which"]
        assert menu.source == 'wider_which = ""  # @param ["", "a", "b"]'
        menu.source = menu.source.replace('""', '"a"', 1)  # what picking does
        cells["bikers_posterior"].source = classroom.solutions("week08")["bikers_posterior"]
        run_in_kernel(python, book, tmp_path)
    assert not [o for c in book.cells for o in c.get("outputs", []) if o.output_type == "error"]
    assert "Correct" in cells["check-bikers"].outputs[-1].data["text/html"]
    assert before.items() <= python.versions().items()
    assert not {"otter-grader", "jupyterlab"} & python.versions().keys()
    assert_every_week_passes(python, worked)

    for cell in book.cells:  # as Colab saves
        cell.metadata = {"id": cell.pop("id")}
    book |= {"metadata": {"colab": {"provenance": []}}, "nbformat_minor": 0}
    (tmp_path / "Copy_of_week08.ipynb").write_text(json.dumps(book), encoding="utf-8")
    done = run(
        sys.executable, "-m", "bayesbook", "check", "Copy_of_week08.ipynb", "--json", cwd=tmp_path
    )
    verdicts = json.loads(done.stdout)["exercises"]
    assert verdicts["bikers"]["bikers_posterior"]["status"] == "correct"
    assert verdicts["wider"]["wider_which"]["status"] in ("correct", "incorrect")
    assert verdicts["wider"]["wider_reason"]["status"] == "blank"
    assert done.stderr == ""


def test_a_hub_keeps_its_own_jupyter(tree, tmp_path):
    python = Python(tmp_path / "env")
    python.install("pip", "ipykernel", *(f"{name}=={COLAB[name]}" for name in ("numpy", "scipy")))
    python.install(*(name for name in IN_A_KERNEL if name != "latex2mathml"))
    before, copy = python.versions(), shutil.copytree(tree, tmp_path / "pulled")
    line = (tree / "README.md").read_text(encoding="utf-8").partition("`%run")[2].partition("`")[0]
    set_up = nbformat.read(NOTEBOOKS / catalogue.week("week08").file, 4).cells[1].source
    for source in (f"%run{line}", set_up):
        book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
        run_in_kernel(python, book, copy / "notebooks")
    assert before.items() <= python.versions().items()
    assert "latex2mathml" in python.versions() and "jupyterlab" not in python.versions()


def test_pyodides_versions_and_nothing_that_it_lacks(tree, worked, tmp_path, program):
    program("npm")
    python, theirs = Python(tmp_path / "env", program("python3.14")), pyodide.versions()
    python.install(*(f"{n}=={theirs[n]}" if n in theirs else n for n in IN_A_KERNEL))
    python.install("--no-deps", tree)
    run(UV, "pip", "uninstall", "--python", python.path, "psutil", "pexpect")
    assert not {"psutil", "pyzmq", "rapidfuzz", "nbconvert"} & python.versions().keys()
    assert_every_week_passes(python, worked)
