from bayesbook import catalogue
from bayesbook.batch.gradebook import Mismatch
from bayesbook.batch.outcomes import Entry, Outcome
from bayesbook.batch.output import output_folder
from bayesbook.batch.reports import write_reports
from bayesbook.marking.verdict import Feedback, Status, Verdict


def entry(student, words, mistake=None):
    parts = {"bikers_words": Verdict(Status.NOTED, "Recorded.", mistake, words)}
    sheet = catalogue.saved_sheet("review", {"bikers": 1})
    exercises = {"bikers": Feedback("bikers", parts)}
    return Entry(student, "", "a.ipynb", Outcome.CHECKED, [], sheet, exercises)


def test_nudged_words_lead_and_each_name_opens_its_own_page(tmp_path, browser):
    entries = [
        entry("a/week08.ipynb", "First words."),
        entry("A #1 100%", "Half a pair: \ud83d"),
        entry("é <i>", "Doubtful words.", mistake="prior_ignored"),
    ]
    with output_folder(tmp_path, "feedback") as folder:
        write_reports(folder, entries, Mismatch())
    page = browser.new_page()
    page.goto((tmp_path / "index.html").as_uri())
    page.click("#words summary")
    assert "3 answers, 1 nudged" in page.inner_text("#words summary")
    assert "Nudged: prior ignored Doubtful words." in page.inner_text("#words tr")
    for student, words in zip(entries, ["First", "Half", "Doubtful"], strict=True):
        page.locator("#grid").get_by_role("link", name=student.student).click()
        assert page.inner_text("h1") == f"Feedback for {student.student}"
        assert page.inner_text(".part .quote").startswith(words)
        assert ("second look" in page.inner_text(".next")) == (words == "Doubtful")
        page.go_back()
