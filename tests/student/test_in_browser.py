import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from bayesbook import catalogue
from tests.student.jupyterlab import PATIENCE_MS, OpenNotebook, running_lab

CHECK = 'grader.check("bikers")'


def status_of(card, part):
    return card.locator(f'[data-part="{part}"]').get_attribute("data-status")


def test_a_new_student_goes_from_blank_through_a_mistake_to_right(browser, tmp_path):
    with running_lab(tmp_path / "mine") as address:
        with pytest.raises(HTTPError, match="403"):
            urlopen(address.partition("/lab")[0] + "/api/contents")
        notebook = OpenNotebook(browser, address, catalogue.week("week08").file)
        expect(notebook.page.get_by_text("Nbgrader")).to_have_count(0)
        expect(notebook.page.get_by_text("Validate", exact=True)).to_have_count(0)
        notebook.run("grader, hint")

        card = notebook.run(CHECK)
        assert status_of(card, "bikers_posterior") == "blank"
        card.screenshot(path=tmp_path / "1-blank.png")

        notebook.run("bikers_posterior", "bikers_posterior = Beta(7, 14)")
        notebook.run("bikers_mean", "bikers_mean = 7 / 21")
        notebook.run("bikers_closer_to", "bikers_closer_to = 'B'")
        card = notebook.run(CHECK)
        expect(card).to_contain_text("all 12 went into the second shape")
        expect(card.get_by_role("img")).to_be_visible()
        assert status_of(card, "bikers_mean") == "follows"
        assert "Beta(7, 9)" not in card.inner_html()
        card.screenshot(path=tmp_path / "2-mistake.png")

        notebook.run("bikers_posterior", "bikers_posterior = Beta(7, 9)")
        notebook.run("bikers_mean", "bikers_mean = 7 / 16")
        notebook.run("bikers_closer_to", "bikers_closer_to = 'raw rate'")
        notebook.run("bikers_reason", "bikers_reason = 'c'")
        notebook.run("bikers_words", r'bikers_words = r"""\theta moves to the "data""""')
        card = notebook.run(CHECK)
        expect(card).to_contain_text("bikers: Done")
        expect(card).to_contain_text(r'\theta moves to the "data"')
        card.screenshot(path=tmp_path / "3-right.png")

        notebook.run("bikers_mean", "bikers_mean <- 5 / (12")
        card = notebook.run(CHECK)
        assert status_of(card, "bikers_mean") == "unreadable"
        expect(card).to_contain_text("A bracket has lost its partner")
        card.screenshot(path=tmp_path / "4-stale.png")

        # The cell that fails must not keep Run All from reaching the end.
        notebook.page.get_by_role("menuitem", name="Run", exact=True).click()
        notebook.page.get_by_text("Run All Cells", exact=True).click()
        expect(notebook.cell("grader.check_all")).to_contain_text(
            "bikers_mean: can't read", timeout=PATIENCE_MS
        )
        notebook.page.screenshot(path=tmp_path / "5-page.png")


def test_a_terminal_opens_beside_the_notebooks(browser, tmp_path):
    with running_lab(tmp_path / "mine") as address:
        page = OpenNotebook(browser, address, catalogue.week("week00").file).page
        page.get_by_role("menuitem", name="File", exact=True).click()
        for label in ("New", "Terminal"):
            page.locator(".lm-Menu").get_by_text(label, exact=True).click()
        page.locator(".xterm-screen").click()
        page.keyboard.type(f"{sys.executable} -m bayesbook new-report my-project\n")
        listed = page.locator(".jp-DirListing").get_by_text("my-project")
        expect(listed).to_be_visible(timeout=PATIENCE_MS)
