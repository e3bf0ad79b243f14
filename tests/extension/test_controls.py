"""Controls write their cell's source, and follow it."""

import pytest
from playwright.sync_api import expect

from bayesbook import catalogue
from tests.extension.driver import WEEK, edit_saved, statuses, visit, wait_for_saved


def test_a_click_is_saved_and_checked_with_nothing_run_first(browser, address, notebook):
    student = visit(browser, address, WEEK.file)
    student.cell("wider_which").get_by_role("radio", name="posterior", exact=True).check()
    wait_for_saved(notebook, 'wider_which = "a"  # ')
    assert statuses(student.check("wider"))["wider_which"] == "incorrect"


@pytest.mark.slow
def test_controls_follow_typing_and_undo_and_work_by_keyboard(browser, address):
    student = visit(browser, address, WEEK.file)
    keys = student.page.keyboard

    student.type("wider_which", "wider_which = 'Predictive'  # @param ['a', 'b']")
    radios = student.cell("wider_which").get_by_role("radio")
    expect(radios.last).to_be_checked()
    student.page.wait_for_timeout(600)  # closer edits are undone together
    radios.last.focus()
    keys.press("ArrowUp")
    assert student.source("wider_which") == "wider_which = \"a\"  # @param ['a', 'b']"
    keys.press("Control+z")
    expect(radios.last).to_be_checked()

    # Each of these letters is also a notebook command, such as cut or delete.
    cells = student.page.locator(".jp-Cell").count()
    keys.type("xddm")
    student.cell("wider_words").locator("textarea").focus()
    keys.type('x dd """ \\ ')
    keys.press("Enter")
    keys.type("wider_which = 1 # '''")
    scope = {}
    exec(student.source("wider_words"), scope)
    assert scope["wider_words"].strip() == "x dd \"\"\" \\ \nwider_which = 1 # '''"
    assert student.page.locator(".jp-Cell").count() == cells

    keys.press("Tab")
    keys.press("Tab")
    keys.press("Enter")
    card = student.exercise("wider").locator(".bayesbook-card")
    assert statuses(card)["wider_which"] == "correct"

    steps = student.cell("simulate_steps")
    for label in "fad":
        steps.locator(f'input[value="{label}"]').press("Space")
    steps.get_by_role("button", name="Move up").last.press("Enter")
    keys.press("Enter")
    assert student.source("simulate_steps").startswith('simulate_steps = ["d", "f", "a"]  #')

    student.type("credible_sentence", "credible_sentence = [\n    'c',\n    'A', 'b',\n]")
    gaps = student.cell("credible_sentence").get_by_role("combobox")
    assert [gap.input_value() for gap in gaps.all()] == ["c", "a", "b"]
    gaps.first.select_option("")
    assert student.source("credible_sentence") == 'credible_sentence = [..., "a", "b"]'
    verdict = student.check("credible").locator('[data-part="credible_sentence"]')
    expect(verdict).to_contain_text("Gap 1")


@pytest.mark.slow
def test_a_selection_is_tick_boxes(browser, address):
    student = visit(browser, address, catalogue.week("week15").file)
    boxes = student.cell("slope_boxes").get_by_role("checkbox")
    for place in (3, 1, 2):
        boxes.nth(place).check()
    boxes.nth(2).uncheck()
    assert student.source("slope_boxes").startswith("slope_boxes = [2, 4]  #")


@pytest.mark.slow
def test_a_practice_problem_has_controls_and_survives_a_reload(browser, address, notebook):
    student = visit(browser, address, WEEK.file)
    student.press(student.exercise("bikers"), "Another like this")
    problem = student.page.locator(".bb-practice")
    problem.get_by_label("practice_posterior").press_sequentially("Beta(1, 1) # a guess")
    problem.get_by_role("radio", name="raw rate", exact=True).check()
    student.press(problem, "Hint")
    student.press(problem, "Hint")
    student.press(problem, "Check")
    verdicts = statuses(problem.locator(".bayesbook-card"))
    assert verdicts["practice_posterior"] == "incorrect"
    assert verdicts["practice_closer_to"] in ("correct", "incorrect", "follows")
    expect(problem).to_contain_text("Hint 1 of")
    expect(problem).to_contain_text("Hint 2 of")
    assert statuses(student.check("bikers"))["bikers_posterior"] == "blank"
    wait_for_saved(notebook, "practice_posterior = Beta(1, 1)  #")

    problem = visit(browser, address, WEEK.file).page.locator(".bb-practice")
    expect(problem.get_by_label("practice_posterior")).to_have_value("Beta(1, 1)")


@pytest.mark.slow
def test_metadata_is_only_ever_text(browser, address, notebook):
    markup = "<img src=x onerror='window.ran = true'>"

    def spoil(book, cells):
        part = cells["wider_which"]["metadata"]["bayesbook"]["part"]
        part["menus"] = [
            [{"label": 'a"; import os; "', "text": f"*{markup}*"}, 7, {"text": markup}]
        ]
        cells["wider_reason"]["metadata"]["bayesbook"]["part"] = ["nonsense"]
        cells["check-bikers"]["metadata"]["bayesbook"]["exercise"] = 'x"); import os; ("'
        cells["check-wider"]["metadata"]["bayesbook"]["title"] = markup

    edit_saved(notebook, spoil)
    student = visit(browser, address, WEEK.file)
    student.cell("wider_which").get_by_role("radio").first.click()
    assert "import" not in student.source("wider_which")
    expect(student.exercise("bikers").get_by_role("button", name="Hint")).to_have_count(0)
    assert statuses(student.check("wider"))["wider_reason"] == "blank"
    assert not student.page.evaluate("window.ran")
