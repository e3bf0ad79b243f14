import pytest

from bayesbook.batch import insight
from bayesbook.batch.insight import Answer, Standing
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.verdict import Feedback, Status, Verdict


def answer(student, part, status="incorrect", mistake=None, read=""):
    verdict = Verdict(Status(status), "Why?", mistake, read)
    return Answer(student, "week08", part.partition("_")[0], part, verdict)


def test_the_typical_answer_is_the_commonest():
    answers = [answer(f"s0{n}", "a_x", mistake="m", read=read) for n, read in enumerate("122")]
    assert insight.Cluster.of(answers).typical.verdict.read == "2"


def test_unrecognised_answers_come_commonest_first():
    answers = [answer(f"s0{n}", "a_x", read=read) for n, read in enumerate("1221")]
    answers += [answer("s04", "a_x", read="2"), answer("s05", "a_x", mistake="known", read="3")]
    found = insight.unrecognised(answers)
    assert [(c.typical.verdict.read, len(c.students)) for c in found] == [("2", 3), ("1", 2)]


def test_nudged_words_come_first():
    answers = [answer(student, "a_words", "noted", read="Fine.") for student in ("s01", "s02")]
    answers.append(answer("s03", "a_words", "noted", "suspected", "Hmm."))
    assert [c.students for c in insight.own_words(answers)[0]] == [["s03"], ["s01", "s02"]]


@pytest.mark.parametrize(
    ("statuses", "standing"),
    [
        ("correct correct blank", Standing.RIGHT),
        ("correct blank noted", Standing.BEGUN),
        ("blank blank noted", Standing.BEGUN),
        ("unreadable incorrect blank", Standing.REVISIT),
        ("correct imprecise blank", Standing.UNCLEAR),
        ("blank blank blank", Standing.BLANK),
    ],
)
def test_an_exercise_in_one_word(statuses, standing):
    verdicts = (UNTOUCHED if s == "blank" else Verdict(Status(s), "") for s in statuses.split())
    parts = dict(zip(["a_x", "a_y", "a_words"], verdicts, strict=True))
    assert insight.standing_of(Feedback("a", parts)) is standing
