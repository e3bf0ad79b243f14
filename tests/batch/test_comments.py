"""TAs comment in a real browser, and a rerun takes their comments to the students."""

import html
import json

import pytest

from bayesbook.batch.comments import read_comments
from bayesbook.errors import UserError
from tests.batch.desk import MARKUP, answering, feedback_on, opened, table, text_of
from tests.classroom import attempt, grade_center

WORDS = {
    "s01": "The mean sits between the prior and the data.",
    "s02": "The mean sits between the prior and the data.",
    "s03": "The mean lies between the data and the prior.",
    "s04": "No idea, sorry.",
}


def download(words):
    attempts = (attempt(s, {"a.ipynb": answering(bikers_words=repr(w))}) for s, w in words.items())
    return {"week.zip": {name: data for files in attempts for name, data in files.items()}}


def at_the_prompt(browser, out, author):
    page = opened(browser, out / "index.html")
    page.get_by_label("Sign comments as").fill(author)
    page.click(".prompt summary")
    return page


def save(page, path):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save comments").click()
    saving.value.save_as(path)
    return path


def test_two_tas_comments_reach_the_students_and_outlive_reruns(tmp_path, browser):
    (tmp_path / "gc.csv").write_bytes(grade_center({student: {} for student in WORDS}))
    out = feedback_on(tmp_path, download(WORDS), "--no-run")
    remark = f"=Why between?\n</script>{MARKUP}"

    first = at_the_prompt(browser, out, "First <TA>")
    first.get_by_label(WORDS["s01"]).check()
    first.get_by_role("button", name="Select similar").click()
    first.get_by_label("Comment", exact=True).fill(remark)
    first.get_by_role("button", name="Comment on 3 answers").click()
    first.reload()
    assert "3 changes" in first.inner_text("#unsent")
    second = at_the_prompt(browser, out, "Second")
    second.get_by_label("Show answers with these words").fill("SORRY")
    second.get_by_role("button", name="Select all shown").click()
    second.get_by_label("Comment", exact=True).fill("Come and see me.")
    second.get_by_role("button", name="Comment on 1 answer").click()
    second.get_by_label("Show answers with these words").fill("")
    second.get_by_label(WORDS["s03"]).check()
    second.get_by_label("Reuse a comment").select_option("Come and see me.")
    second.get_by_role("button", name="Comment on 1 answer").click()
    files = [save(first, tmp_path / "1.json"), save(second, tmp_path / "2.json")]

    feedback_on(
        tmp_path, download(WORDS), "--comments", files[0], "--comments", files[1], "--no-run"
    )
    page = opened(browser, out / "students/s03.html")
    assert page.locator(".comment .quote").all_text_contents() == [remark, "Come and see me."]
    assert "Comment from First <TA>" in page.inner_text(".comment")
    assert page.locator("img").count() == 0
    assert "Why between" not in text_of(out / "students/s04.html")

    second.reload()
    assert "Every comment is on" in second.inner_text("#unsent")
    second.click(".prompt summary")
    row = second.locator(".answer").filter(has_text=WORDS["s03"])
    row.locator(".comment").filter(has_text="Second").get_by_role("button", name="Remove").click()
    row = second.locator(".answer").filter(has_text=WORDS["s04"])
    row.get_by_role("button", name="Edit").click()
    second.get_by_label("Comment", exact=True).fill("Come on Friday.")
    second.get_by_role("button", name="Change the comment").click()
    assert second.locator("img").count() == 0
    save(second, out / "comments (1).json")

    # The old file is given again, s01 is away, and s04 has written something else.
    later = {"s02": WORDS["s02"], "s03": WORDS["s03"], "s04": "Now I see."}
    feedback_on(tmp_path, download(later), "--comments", files[1], "--no-run")
    assert "Come and see me" not in text_of(out / "students/s03.html")
    assert f"earlier words: {WORDS['s04']} Come on Friday." in text_of(out / "students/s04.html")
    (out / "comments (1).json").unlink()
    feedback_on(tmp_path, download(WORDS), "--gradebook", tmp_path / "gc.csv", "--no-run")
    upload = {r["Username"]: r["Feedback to Learner"] for r in table(out / "gradebook-upload.csv")}
    assert html.escape(remark).replace("\n", "<br>") in upload["s01"]
    assert "Comment from Second: Come on Friday." in upload["s04"]


@pytest.mark.parametrize(
    "saved", ["", "[]", '{"format": 1, "comments": [{"id": 1}]}', '{"format": 2, "comments": []}']
)
def test_a_damaged_file_of_comments_is_named(tmp_path, saved):
    (tmp_path / "c.json").write_text(saved)
    with pytest.raises(UserError, match=r"c\.json is damaged"):
        read_comments([tmp_path / "c.json"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_latest_version_wins_in_any_order(tmp_path, encoding):
    place = {"id": "a", "student": "s", "notebook": "w", "part": "p", "words": "", "author": ""}
    paths = [tmp_path / "old.json", tmp_path / "new.json"]
    for time, path in enumerate(paths):
        saved = {"format": 1, "comments": [place | {"time": time, "text": f"θ{time}"}]}
        path.write_text(json.dumps(saved, ensure_ascii=False), encoding=encoding)
    for order in (paths, paths[::-1]):
        assert [comment.text for comment in read_comments(order)] == ["θ1"]
