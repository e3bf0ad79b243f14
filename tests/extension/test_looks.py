"""Both themes, Notebook 7 and a notebook that is not trusted."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bayesbook.locations import LABEXTENSIONS
from tests.extension.driver import SCREEN, WEEK, Student, statuses, visit, wait_for_saved
from tests.student.jupyterlab import free_port, wait_until_listening

pytestmark = pytest.mark.slow

OURS = ".bb-view, .bb-strip, .bb-home, .bayesbook-card, .bayesbook-note"
# Cells out of sight are not laid out, so axe would pass over them.
LAY_OUT_ALL = ".jp-Cell { content-visibility: visible !important }"


def serious_findings(page):
    axe = Path(__file__).parents[2] / "extension/node_modules/axe-core/axe.min.js"
    assert axe.is_file(), "Run `make extension` first."
    page.add_script_tag(path=axe)
    page.add_style_tag(content=LAY_OUT_ALL)
    found = page.evaluate("ours => axe.run(ours)", OURS)
    assert found["passes"]
    serious = (each for each in found["violations"] if each["impact"] in ("serious", "critical"))
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in serious
        for node in each["nodes"]
    ]


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_axe_finds_nothing_serious(browser, address, theme):
    settings = Path(os.environ["JUPYTERLAB_SETTINGS_DIR"], "@jupyterlab/apputils-extension")
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "themes.jupyterlab-settings").write_text(json.dumps({"theme": theme}))
    student = visit(browser, address, WEEK.file)
    expect(student.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    student.type("bikers_posterior", "bikers_posterior = Beta(7, 14)")
    student.check("bikers")
    student.answer("simulate")
    student.check("simulate")
    student.press(student.exercise("bikers"), "Hint")
    student.press(student.exercise("bikers"), "Another like this")
    student.page.locator(".bb-practice").wait_for()
    assert serious_findings(student.page) == []

    student.page.get_by_role("button", name="Home").click()
    student.page.get_by_text("Mistakes to work on").wait_for()
    assert serious_findings(student.page) == []
    assert student.page.locator(".bb-home").evaluate("home => home.scrollWidth <= home.clientWidth")


def test_a_card_looks_the_same_in_a_notebook_that_is_not_trusted(browser, address, notebook):
    student = visit(browser, address, WEEK.file)
    student.type("bikers_posterior", "bikers_posterior = Beta(7, 14)")
    trusted = student.check("bikers").bounding_box()
    student.type("bikers_mean", "bikers_mean = 0  # saved")
    wait_for_saved(notebook, "# saved")
    unsigned = notebook.read_text(encoding="utf-8").replace("# saved", "# changed elsewhere")
    notebook.with_name("theirs.ipynb").write_text(unsigned, encoding="utf-8")

    card = visit(browser, address, "theirs.ipynb").exercise("bikers").locator(".bayesbook-card")
    expect(card.get_by_role("img", name="A plot of your answer")).to_be_visible()
    expect(card.locator("[data-part]")).to_have_count(0)  # so it has been sanitized
    assert card.get_by_role("img").evaluate("picture => picture.naturalWidth") > 0
    assert card.bounding_box()["height"] == pytest.approx(trusted["height"], rel=0.1)


def test_notebook_7_has_the_home_page_the_controls_and_the_saving(browser, folder, notebook):
    port = free_port()
    command = [sys.executable, "-m", "notebook", "--no-browser", "--allow-root", f"--port={port}"]
    environment = os.environ | {"JUPYTER_TOKEN": "token", "JUPYTER_PATH": str(LABEXTENSIONS.parent)}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            wait_until_listening(server, port)
            home = browser.new_context(viewport=SCREEN).new_page()
            home.goto(f"http://127.0.0.1:{port}/tree?token=token", timeout=0)
            home.get_by_role("tab", name="Home").click(timeout=60_000)
            with home.context.expect_page(timeout=60_000) as opened:
                home.get_by_role("button", name=WEEK.title).click(timeout=60_000)
            student = Student(opened.value)
            student.answer("wider")
            assert set(statuses(student.check("wider")).values()) == {"correct", "noted"}
            wait_for_saved(notebook, 'wider_which = "b"')
        finally:
            server.terminate()
