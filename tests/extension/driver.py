"""A student at the page, who clicks where there is something to click."""

import json
import time
from uuid import uuid4

from playwright.sync_api import expect

from bayesbook import catalogue, course
from tests import classroom
from tests.student.jupyterlab import PATIENCE_MS

WEEK = catalogue.week("week08")
SCREEN = {"width": 1280, "height": 720}
OWN_WORDS = 'I would say "it depends" on \\theta,\nand on the <b>data</b>.'

expect.set_options(timeout=PATIENCE_MS)


def visit(browser, address, file=None):
    """`browser` may also be one of its contexts, for a second tab in the same window."""
    page = browser.new_page()
    page.set_viewport_size(SCREEN)
    student = Student(page)
    page.goto(address.replace("/lab?", f"/lab/tree/{file}?reset&" if file else "/lab?reset&"))
    return student


class Student:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)

    def cell(self, start):
        """The code cell that has a line beginning with this text, shown or folded away."""
        # Marked, since its text is not on the page while it is folded, and its place can change.
        mark = self.page.wait_for_function(_MARK_CELL, arg=start).json_value()
        cell = self.page.locator(f'[data-mark="{mark}"]')
        cell.scroll_into_view_if_needed()
        return cell

    def source(self, start):
        return self.cell(start).locator(".cm-content").evaluate(_SOURCE)

    def type(self, start, source):
        cell = self.cell(start)
        if cell.get_by_role("button", name="Show code").count():
            cell.get_by_role("button", name="Show code").click()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(source)

    def answer(self, exercise_id, week=WEEK):
        """Gets an exercise right, typing only its numbers, its code and its own words."""
        problem, solutions = course.problem(exercise_id), classroom.solutions(week.name)
        for part, kind in problem.kinds.items():
            cell = self.cell(f"{part.name} =")
            if kind.name == "words":
                cell.locator("textarea").fill(OWN_WORDS)
            elif kind.name in ("choice", "selection", "order", "sentence"):
                pick(cell, kind.name, kind.typed(problem.truth[part.key]))
            else:
                self.type(f"{part.name} =", solutions[part.name])

    def exercise(self, name):
        return self.cell(f'grader.check("{name}")')

    def press(self, cell, name):
        button = cell.get_by_role("button", name=name, exact=True)
        button.click()
        expect(button).not_to_have_attribute("aria-busy", "true")

    def check(self, name):
        cell = self.exercise(name)
        self.press(cell, "Check")
        return cell.locator(".bayesbook-card")

    def restart(self):
        self.menu("Kernel", "Restart Kernel…")
        with self.page.expect_response("**/restart*"):
            self.page.get_by_role("dialog").get_by_role("button", name="Confirm").click()

    def menu(self, title, item):
        self.page.get_by_role("menuitem", name=title, exact=True).click()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def pick(cell, kind, labels):
    for gap, label in enumerate(labels, 1):
        if kind == "sentence":
            cell.get_by_label(f"Gap {gap}", exact=True).select_option(label)
        else:
            cell.locator(f'input[value="{label}"]').check()


def edit_saved(path, change):
    """`change` gets the notebook, and its cells by id."""
    book = json.loads(path.read_bytes())
    change(book, {cell["id"]: cell for cell in book["cells"]})
    path.write_text(json.dumps(book), encoding="utf-8")


def code_cell(source):
    cell = {"cell_type": "code", "id": uuid4().hex, "metadata": {}, "source": source}
    return cell | {"execution_count": None, "outputs": []}


def statuses(card):
    expect(card).to_be_visible()
    rows = card.locator("[data-part]").all()
    return {row.get_attribute("data-part"): row.get_attribute("data-status") for row in rows}


def saved_sources(path):
    try:
        cells = json.loads(path.read_bytes())["cells"]
    except ValueError:  # caught in the middle of a save
        return ""
    return "\n".join("".join(cell["source"]) for cell in cells)


def wait_for_saved(path, *texts):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not all(text in saved_sources(path) for text in texts):
        assert time.monotonic() < deadline, f"{path.name} never came to hold {texts}"
        time.sleep(0.05)


_SOURCE = "node => node.cmTile.root.view.state.doc.toString()"
_MARK_CELL = """start => {
    const shown = ".jp-NotebookPanel:not(.lm-mod-hidden) .jp-CodeCell";
    const cells = [...document.querySelectorAll(shown)];
    const found = cells.find(cell => {
        const source = cell.querySelector(".cm-content")?.cmTile?.root.view.state.doc.toString();
        return ("\\n" + source).includes("\\n" + start);
    });
    return found && (found.dataset.mark ??= crypto.randomUUID());
}"""
