"""What students write into our templates, the one of version 0.1 included."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from bayesbook.checklist.parsing.files import parse_source
from bayesbook.checklist.project import LANGUAGES, MODELS, start_project
from bayesbook.checklist.review import review

DATA = Path(__file__).parents[1] / "data"
FIRST_TEMPLATE = (DATA / "template_0.1.qmd").read_text("utf-8")
TO_DO = re.compile(r"^TODO:.*?\n(?=\n)", re.MULTILINE | re.DOTALL)
PLAIN = {
    "question": "How many students bike? I asked 40 of them.",
    "likelihood": "Binomial. Everyone said yes or no.",
    "prior": "Beta(1, 1). I had nothing to go on.",
    "fit": "It is Beta(15, 27), much narrower than before.",
    "interval": "About 0.36, and 90% likely between 0.24 and 0.48.",
    "check": "They do not stand out.",
    "sensitivity": "No. The doubter would get 0.32 and I get 0.36.",
    "conclusion": "About 36% bike, going by a Beta-Binomial model. The sample was small.",
}
BOX_OF = dict(zip(PLAIN, (None, 1, 1, 2, 3, 4, 5, 6), strict=True))


@pytest.fixture(params=[("0.1", ""), *product(MODELS, LANGUAGES)], ids="-".join)
def template(request, tmp_path):
    model, language = request.param
    if model == "0.1":
        return FIRST_TEMPLATE
    return start_project(tmp_path, model=model, language=language).read_text("utf-8")


def checked(text):
    return review("report.qmd", parse_source("report.qmd", text.encode()))


def answered(template, **changes):
    """`{asked}` in an answer stands for the TODO paragraph that it replaces."""
    answers = iter((PLAIN | changes).values())
    titled = template.replace("Your question, in a few words", "Bikes").replace("Your name", "A")
    return TO_DO.sub(lambda asked: next(answers).replace("{asked}", asked[0]) + "\n", titled)


def left(text):
    return [finding.box.number for finding in checked(text).left]


def test_untouched_is_called_untouched(template):
    result = checked(template)
    assert "untouched" in result.title
    assert [finding.verdict for finding in result.boxes] == ["untouched"] * 6 + ["found"]


def test_plain_answers_finish_it(template):
    result = checked(answered(template))
    assert (result.left, result.loose_ends, result.traps) == ([], (), ())
    assert "They do not stand out." in result.as_text()


def test_the_questions_are_not_their_own_answers(template):
    assert left(template.replace("TODO: ", "")) == [1, 3, 4, 5, 6]


def test_the_same_prior_twice_is_no_sensitivity_analysis(template):
    mine = re.search(r"^prior (?:=|<-) (.*)", template, re.MULTILINE)[1]
    for other in (mine, "prior", mine.replace("1)", "1.0)").replace(", ", ",")):
        twice = re.sub(r"(?m)(?<=^other_prior )(=|<-).*", rf"\1 {other}", template)
        (finding,) = checked(answered(twice.replace("Beta(4, 12)", other))).left
        assert (finding.box.number, finding.status) == (5, "missing")
        assert "same as the first" in finding.advice


def test_a_chunk_that_is_switched_off_shows_nothing(template):
    for label, box in (("check", 4), ("sensitivity", 5)):
        off = template.replace(f"#| label: {label}\n", f"#| label: {label}\n#| eval: false\n")
        assert left(answered(off)) == [box]


def test_headings_may_be_reworded(template):
    reworded = re.sub(r"(?m)^## (\d)\. .*", r"## Part \1", answered(template))
    assert left(reworded) == []


WRITTEN = json.loads((DATA / "template_answers.json").read_text("utf-8"))  # model-written
ANSWERS, NEVER_AN_ANSWER = WRITTEN["real"], WRITTEN["never"]
HALF_AN_ANSWER = [
    ("prior", "My prior is Beta(1, 1)."),
    ("prior", "I chose a flat Beta(1, 1) prior for the proportion."),
    ("prior", "My prior is Beta(1, 1). I will explain why later."),
    ("prior", "My prior is Beta(1, 1). I am not sure why."),
    ("likelihood", "I use a Binomial likelihood."),
    ("interval", "It is about 0.36."),
    ("check", "I simulated 4,000 data sets."),
    ("check", "They look fine. I still have to finish this part."),
    ("check", "{asked}\nThey look fine."),
    ("sensitivity", "I tried Beta(4, 12)."),
    ("conclusion", "About 36% bike."),
    ("conclusion", "About 36% bike. I used a Beta-Binomial model."),
    ("conclusion", "About 36% bike. The sample was small."),
    ("conclusion", "A Beta-Binomial model says 36% bike. I will add a caveat."),
]


@pytest.mark.parametrize(("slot", "answer"), [(s, a) for s in ANSWERS for a in ANSWERS[s]])
def test_any_real_answer_counts(slot, answer):
    answer = answer.replace("{question}", "Where do the real data fall among the simulated data?")
    assert left(answered(FIRST_TEMPLATE, **{slot: answer})) == []


@pytest.mark.parametrize("answer", NEVER_AN_ANSWER)
def test_a_promise_a_doubt_or_a_question_never_counts(answer):
    for slot in ("likelihood", "prior", "interval", "check", "sensitivity", "conclusion"):
        assert left(answered(FIRST_TEMPLATE, **{slot: answer})) == [BOX_OF[slot]], slot


@pytest.mark.parametrize(("slot", "answer"), HALF_AN_ANSWER)
def test_half_an_answer_is_not_enough(slot, answer):
    assert left(answered(FIRST_TEMPLATE, **{slot: answer})) == [BOX_OF[slot]]


@pytest.mark.parametrize("answer", ["I plan to describe the posterior.", "Is this right?"])
def test_a_promise_holds_back_a_box_that_needs_no_words(answer):
    assert left(answered(FIRST_TEMPLATE, fit=answer)) == [2]


def test_an_answer_counts_only_for_its_own_box():
    elsewhere = f"{PLAIN['fit']} The simulated data match the real data. Other priors agree."
    assert left(answered(FIRST_TEMPLATE, fit=elsewhere, check="", sensitivity="")) == [4, 5]


def test_a_check_of_the_average_alone_could_not_fail():
    average = FIRST_TEMPLATE.replace(
        "check = predictive_check(fit,", 'check = predictive_check(fit, "mean",'
    )
    one_count = FIRST_TEMPLATE.replace('.of(table["success"])', "(14, 40)")
    assert left(answered(average)) == left(answered(one_count)) == [4]


def test_a_to_do_outside_the_boxes_keeps_it_a_draft():
    result = checked(answered(FIRST_TEMPLATE, question="{asked}"))
    assert result.summary == "left to do: loose ends"
