import json
import re

from playwright.sync_api import expect

import bayesbook
from bayesbook import catalogue
from bayesbook.locations import NOTEBOOKS
from tests.student.jupyterlab import PATIENCE_MS, OpenNotebook, running_lab

WEEK = catalogue.week("week08")
SLOTS = 4


def hand_out_with_empty_slots(folder):
    """Week 8 as far as its first answer and check, and cells to practise in."""
    book = json.loads((NOTEBOOKS / WEEK.file).read_text(encoding="utf-8"))
    cells = {cell["id"]: cell for cell in book["cells"]}
    book["cells"] = [cells[name] for name in ("set-up", "bikers_posterior", "check-bikers")]
    for number in range(SLOTS + 1):
        book["cells"].append(cells["check-all"] | {"id": f"s{number}", "source": f"# {number}"})
    folder.mkdir()
    (folder / "mine.ipynb").write_text(json.dumps(book), encoding="utf-8")


def source_of(cell):
    return "\n".join(cell.locator(".cm-line").all_inner_texts())


def test_practice_goes_after_trials_as_failures_and_stops_once_it_is_cured(browser, tmp_path):
    hand_out_with_empty_slots(tmp_path / "mine")
    with running_lab(tmp_path / "mine") as address:
        notebook = OpenNotebook(browser, address, "mine.ipynb")
        page = notebook.page
        notebook.run("grader, hint")
        notebook.run("bikers_posterior", "bikers_posterior = Beta(7, 14)")
        notebook.run("grader.check")

        for slot, status in enumerate(["incorrect", "correct", "correct"]):
            shown = notebook.run(f"# {slot}", f"# {slot}\npractice()")
            expect(shown).to_contain_text("trials as failures")
            cell = notebook.cell(f"# {slot}")
            expect(cell).to_contain_text("%%practice bikers")
            cell.screenshot(path=tmp_path / f"{slot}-set.png")
            source = source_of(cell)
            given = bayesbook.variant("bikers", int(re.search(r"seed=(\d+)", source)[1])).given
            prior, successes = given["prior"], given["successes"]
            failures = given["trials"] - (successes if status == "correct" else 0)
            answer = f"Beta({prior.alpha + successes}, {prior.beta + failures})"
            card = notebook.run(f"# {slot}", source.replace("...", answer, 1) + "\nhint()")
            verdict = card.locator('[data-part="practice_posterior"]')
            expect(verdict).to_have_attribute("data-status", status)
            cell.screenshot(path=tmp_path / f"{slot}-checked.png")
            if slot == 0:
                progress = notebook.run(f"# {SLOTS}", f"# {SLOTS}\ngrader.progress()")
                expect(progress).to_contain_text("On 2 problems")
                progress.screenshot(path=tmp_path / "progress.png")

        expect(notebook.run("# 3", "# 3\npractice()")).to_contain_text("not tried this one yet")
        expect(notebook.cell("# 3")).to_contain_text("%%practice")

        cells = page.locator(".jp-CodeCell")
        before = list(map(source_of, cells.all()))
        page.locator('[data-command="notebook:restart-run-all"]:visible').click()
        page.locator(".jp-Dialog .jp-mod-accept").click()
        last_prompt = cells.last.locator(".jp-InputPrompt")
        expect(last_prompt).to_have_text(f"[{len(before)}]:", timeout=PATIENCE_MS)
        assert list(map(source_of, cells.all())) == before
        expect(notebook.cell("# 0")).to_contain_text("went into the second shape")
        expect(cells.last).to_contain_text("Put behind you")
