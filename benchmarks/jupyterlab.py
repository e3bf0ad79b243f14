"""In Chromium: a warm Check, opening the longest notebook, and how soon a change is on disk."""

import json
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bayesbook.locations import NOTEBOOKS
from benchmarks.timing import hold_to_targets
from tests.extension.driver import WEEK, code_cell, edit_saved, visit, wait_for_saved
from tests.student.jupyterlab import running_lab

# From the next click or Enter until a frame shows a new element that matches.
STOPWATCH = """(cell, selector) => {
    const before = cell.querySelector(selector);
    let start;
    const note = event => { start = event.timeStamp };
    for (const type of ["click", "keydown"]) window.addEventListener(type, note, true);
    window.took = new Promise(done => {
        const look = () => [null, before].includes(cell.querySelector(selector))
            ? requestAnimationFrame(look)
            : done(performance.now() - start);
        look();
    });
}"""
EVERY_CELL_DRAWN = "n => document.querySelectorAll('.jp-Cell .jp-InputArea').length >= n"


def milliseconds(cell, selector, act):
    cell.page.wait_for_timeout(1200)  # for the last save to end
    cell.evaluate(STOPWATCH, selector)
    act()
    return cell.page.evaluate("window.took")


def checking(browser, folder, repeats):
    with running_lab(folder) as address:
        path = folder / WEEK.file
        edit_saved(path, lambda book, _: book["cells"].append(code_cell("1 + 1")))
        student = visit(browser, address, WEEK.file)
        student.answer("bikers")
        student.check("bikers")
        trivial, check, saving = [], [], []
        for turn in range(repeats):
            cell = student.cell("1 + 1")
            cell.locator(".cm-content").click()
            keys = student.page.keyboard
            run = lambda keys=keys: keys.press("Control+Enter")  # noqa: E731
            trivial.append(milliseconds(cell, ".jp-OutputArea-output pre", run))

            student.cell("bikers_reason").locator(f'[value="{"ab"[turn % 2]}"]').check()
            start = time.perf_counter()
            wait_for_saved(path, f'bikers_reason = "{"ab"[turn % 2]}"')
            saving.append(time.perf_counter() - start)
            cell = student.exercise("bikers")
            button = cell.get_by_role("button", name="Check")
            check.append(milliseconds(cell, ".bayesbook-card", button.click))
        student.page.close()
    print(f"A trivial cell: {median(trivial):.0f} ms")
    print(f"Check, after changing an answer: {median(check):.0f} ms")
    print(f"From a click to the disk: {median(saving):.2f} s, and {max(saving):.2f} s at worst")
    return median(check) / median(trivial), max(saving)


def opening(browser, address, file, cells):
    """From a double click in the file list until every cell is drawn, with a new kernel."""
    page = visit(browser, address).page
    page.locator(".bb-page, .jp-Launcher").wait_for()
    page.wait_for_timeout(1000)
    start = time.perf_counter()
    page.locator(".jp-DirListing-itemText", has_text=file).dblclick()
    page.wait_for_function(EVERY_CELL_DRAWN, arg=cells)
    took = time.perf_counter() - start
    page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("menuitem", name="Kernel", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Shut Down Kernel", exact=True).click()
    page.close()
    return took


def opening_both_ways(browser, scratch, repeats):
    books = {path.name: json.loads(path.read_bytes()) for path in NOTEBOOKS.glob("*.ipynb")}
    cells, file = max((len(book["cells"]), file) for file, book in books.items())
    (switched_off := scratch / "config/labconfig").mkdir(parents=True)
    (switched_off / "page_config.json").write_text('{"disabledExtensions": {"bayesbook": true}}')
    with running_lab(scratch / "with") as ours:
        os.environ["JUPYTER_CONFIG_PATH"] = str(switched_off.parent)
        with running_lab(scratch / "without") as plain:
            pairs = [
                [opening(browser, address, file, cells) for address in (ours, plain)]
                for _ in range(repeats)
            ]
    with_it, without = map(median, zip(*pairs, strict=True))
    print(f"Opening {file}, {cells} cells: {with_it:.2f} s, and {without:.2f} s without it")
    return with_it / without


def main(repeats=5):
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        for variable in ("JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR"):
            os.environ[variable] = str(scratch / variable)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        check, saving = checking(browser, scratch / "mine", 2 * repeats + 1)
        opened = opening_both_ways(browser, scratch, repeats)
    hold_to_targets(
        [
            ("Check / a trivial cell", check, 5),
            ("Opening, with the extension / without", opened, 1.25),
            ("The slowest save, in seconds", saving, 2),
        ]
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
