"""Nothing is lost, and opening a notebook does nothing to it."""

import signal
import subprocess
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.extension.driver import WEEK, code_cell, edit_saved, saved_sources, visit, wait_for_saved
from tests.student.jupyterlab import free_port, lab_process

pytestmark = pytest.mark.slow


def write(student, name, text):
    student.cell(name).locator("textarea").fill(text)


def test_two_tabs_keep_each_others_work(browser, address, notebook):
    one, other = (visit(browser, address, WEEK.file) for _ in range(2))
    other.cell("wider_words")
    write(one, "bikers_words", "From one tab")
    write(one, "wider_words", "The first thought")
    wait_for_saved(notebook, "From one tab", "The first thought")

    write(other, "wider_words", "A second thought")
    dialog = other.page.get_by_role("dialog")
    expect(dialog).to_contain_text("changed somewhere else")
    dialog.get_by_role("button", name="OK").click()
    wait_for_saved(notebook, "From one tab", "The first thought", "A second thought")

    one.page.evaluate("window.dispatchEvent(new Event('focus'))")
    expect(one.page.locator("textarea.bb-words").nth(3)).to_have_value("A second thought")


def test_moves_and_deletions_are_merged_too(browser, address, notebook):
    def add_scratch_cells(book, cells):
        book["cells"] += [code_cell(f"scratch_{name} = 1") for name in "abcde"]

    def change_the_file(book, cells):
        next(c for c in book["cells"] if "scratch_b" in str(c["source"]))["source"] = (
            "scratch_b = 2"
        )

    edit_saved(notebook, add_scratch_cells)
    student = visit(browser, address, WEEK.file)
    page, held = student.page, []
    student.cell("scratch_e")
    page.route("**/api/contents/*hash=1*", lambda route: held.append(route))
    for name, keys in [("e", ["Control+Shift+ArrowUp"] * 4), ("b", "dd"), ("c", "dd")]:
        student.cell(f"scratch_{name}").locator(".cm-content").click()
        for key in ["Escape", *keys]:
            page.keyboard.press(key)
    edit_saved(notebook, change_the_file)
    page.unroute_all()
    for route in held:
        with suppress(Error):  # Removing the route may have let it go already.
            route.continue_()
    page.get_by_role("dialog").get_by_role("button", name="OK").click()
    wait_for_saved(notebook, "scratch_e = 1\nscratch_a = 1\nscratch_d = 1", "scratch_b = 2")
    assert "scratch_c" not in saved_sources(notebook)


def test_shutting_down_from_the_menu_keeps_the_last_words(browser, folder, notebook):
    with lab_process(folder, free_port()) as (server, address):
        student = visit(browser, address, WEEK.file)
        write(student, "bikers_words", "Typed just before")
        student.menu("File", "Shut Down")
        student.page.get_by_role("dialog").get_by_role("button", name="Shut Down").click()
        assert server.wait(120) == 0
    assert "Typed just before" in saved_sources(notebook)


def test_saving_by_hand_while_typing_is_no_conflict(browser, address, notebook):
    student = visit(browser, address, WEEK.file)
    box = student.cell("wider_words").locator("textarea")
    for pause in range(250, 450, 25):
        box.press_sequentially(f" {pause}")
        student.page.wait_for_timeout(pause)
        student.page.keyboard.press("Control+s")
    wait_for_saved(notebook, "250 275 300 325 350 375 400 425")
    expect(student.page.get_by_role("dialog")).to_have_count(0)


def test_work_outlasts_a_closed_tab_and_a_stopped_server(browser, folder, notebook):
    window, port = browser.new_context(), free_port()
    with lab_process(folder, port, stderr=subprocess.PIPE) as (server, address):
        student = visit(window, address, WEEK.file)
        write(student, "bikers_words", "Typed as the tab closed")
        student.page.goto("about:blank")

        student = visit(window, address, WEEK.file)
        wait_for_saved(notebook, "Typed as the tab closed")
        student.check("wider")
        server.send_signal(signal.SIGINT)
        assert "eavesdropping" not in server.communicate(timeout=120)[1]
    # JupyterLab's own dialog about the server may or may not be in the way by now.
    student.cell("wider_words").locator("textarea").evaluate(
        "box => { box.value = 'Typed after Ctrl-C'; box.dispatchEvent(new Event('input')) }"
    )
    student.page.get_by_text("latest changes are not saved").wait_for()
    student.page.close()
    assert "Typed after Ctrl-C" not in saved_sources(notebook)

    with lab_process(folder, port) as (_, address):
        visit(window, address, WEEK.file)
        wait_for_saved(notebook, "Typed as the tab closed", "Typed after Ctrl-C")


def test_opening_runs_no_code_and_changes_no_byte(browser, address, folder, notebook):
    trap = "open('ran', 'w').close()"

    def lay_traps(book, cells):
        cells["set-up"]["source"] = trap
        book["cells"].append(code_cell(f"%%practice clinic seed=1\n{trap}"))

    edit_saved(notebook, lay_traps)
    for library in ("bayesbook", "numpy", "json", "matplotlib"):
        (folder / f"{library}.py").write_text(trap)
    before = notebook.read_bytes()
    student = visit(browser, address, WEEK.file)
    student.cell("%%practice").get_by_label("practice_mean").wait_for()
    student.page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()
    student.menu("File", "Close Tab")
    expect(student.page.locator(".jp-NotebookPanel")).to_have_count(0)
    assert not (folder / "ran").exists()
    assert notebook.read_bytes() == before
