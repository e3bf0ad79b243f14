"""Check runs what it needs, and nothing else."""

import pytest
from playwright.sync_api import expect

from tests.extension.driver import WEEK, code_cell, edit_saved, statuses, visit

pytestmark = pytest.mark.slow


def test_checks_carry_on_past_a_failing_cell_and_a_restart(browser, address, notebook):
    def add_scratch_work(book, cells):
        place = book["cells"].index(cells["story-bikers"])
        book["cells"][place:place] = map(code_cell, ["1 / 0", "hours = 6"])
        cells["clinic_posterior"]["source"] = "clinic_posterior = Gamma(23, hours)"
        cells["clinic_mean"]["source"] = "clinic_mean = clinic_posterior.mean()"

    edit_saved(notebook, add_scratch_work)
    student = visit(browser, address, WEEK.file)
    assert set(statuses(student.check("clinic")).values()) == {"correct"}
    expect(student.page.get_by_role("navigation", name="Exercises")).to_contain_text("1 of")

    # The mean is worked from the posterior, so it has to run again too.
    student.type("hours", "hours = 5")
    expect(student.exercise("wider").locator(".bayesbook-card")).to_have_count(0)
    assert list(statuses(student.check("clinic")).values()) == ["incorrect", "follows"]
    student.type("clinic_mean", "clinic_mean = 23 / 6")
    expect(student.exercise("clinic")).to_contain_text("Changed since your last check")

    for _ in range(2):
        student.press(student.exercise("clinic"), "Hint")
    student.restart()
    student.check("wider")
    assert statuses(student.exercise("clinic"))["clinic_mean"] == "follows"

    student.restart()
    student.exercise("clinic").get_by_role("button", name="Check").focus()
    student.page.keyboard.press("Control+Enter")
    expect(student.exercise("clinic")).to_contain_text("3.83")

    student.restart()
    student.menu("Run", "Run All Cells")
    expect(student.cell("grader.check_all").locator(".bayesbook-summary")).to_be_visible()
    expect(student.page.locator(".bayesbook-card")).to_have_count(len(WEEK.exercises))
    hints = student.page.locator(".bb-hint")
    expect(hints).to_contain_text("Hint 2 of")
    expect(hints).not_to_contain_text("Hint 3 of")
    for _ in range(2):
        student.press(student.exercise("clinic"), "Hint")
    for kept in ("Hint 1 of", "Hint 2 of", "Worked example"):
        expect(hints).to_contain_text(kept)
