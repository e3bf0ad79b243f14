from itertools import count
from pathlib import Path

import pytest

import bayesbook
from bayesbook import course
from bayesbook.marking.kinds.words import LONGEST_WORDS
from bayesbook.marking.variants import make_variant
from benchmarks.nudge_accuracy import nudge_for, nudged, score

DATA = Path(__file__).parents[1] / "data"


@pytest.mark.parametrize("file", sorted(DATA.glob("words*.jsonl")), ids=lambda path: path.stem)
def test_nudges_reach_most_wrong_sentences_and_few_right_ones(file):
    """The rules were tuned on these model-written, model-labelled sentences, so this guards
    against regressions and does not measure accuracy."""
    sentences = score(file)
    false_alarms, right = nudged(sentences, "right")
    caught, wrong = nudged(sentences, "wrong")
    assert false_alarms <= 0.02 * right
    assert caught >= 0.75 * wrong


@pytest.mark.parametrize(
    ("exercise", "text", "mistake"),
    [
        ("credible", "The procedure captures the truth with 90% chance.", "confidence_reading"),
        ("credible", "The procedrue captures the truth with 90% chance.", "confidence_reading"),
        (
            "credible",
            "if we did the survey 100 times, about 90 of the intervals would have the true value",
            "confidence_reading",
        ),
        ("caught", "we are 90% confident that the slope is in there", "confidence_wording"),
        ("credible", "There is a 95% chance that θ is inside.", "certainty_claimed"),
        ("ppc", "Simulate counts. If the check fails, drop the outlier.", "blames_the_data"),
        ("bikers", "The prior is bigger than the sample so it wins", "weights_reversed"),
        ("bikers", "Beta(7, 14), and the sample has more weight.", "wrong_posterior_quoted"),
        ("slope", "Add an interval, a check and a p-value.", "significance_reading"),
        ("slope", "Add an interval, and a check to prove the model.", "check_as_proof"),
        ("slope", "Just add a credible interval.", "gap_passed_over"),
    ],
)
def test_a_misconception_gets_its_own_question(exercise, text, mistake):
    assert nudge_for(exercise, text) == mistake


@pytest.mark.parametrize(
    ("exercise", "text"),
    [
        ("credible", "It isn't that the procedure captures the truth; θ is probably inside."),
        ("credible", '"The procedure captures the truth" is a different claim from ours.'),
        ("credible", "My friend thinks the method works 90% of the time, but it is about θ."),
        ("bikers", "Some say it is halfway. That is wrong: 12 students count more than 4."),
        ("ppc", "Simulate counts. It's tempting to drop the outlier, but revise the model."),
        ("proportional", "It is not that f(y) equals 1. It just doesn't depend on θ."),
        ("slope", "Add an interval and a check. No p-value is needed."),
        ("bikers", "The sample is bigger than the prior so it wins"),
        ("bikers", "sample's larger then the prior and it dominates"),
        ("bikers", "Compared to the prior the data are heavier, so they win."),
    ],
)
def test_denying_quoting_or_comparing_is_not_claiming(exercise, text):
    verdict = bayesbook.check(exercise, {f"{exercise}_words": text}).parts[f"{exercise}_words"]
    assert verdict.mistake is None
    assert "not judged" in verdict.message


@pytest.mark.parametrize(
    ("exercise", "differs", "right_there", "right_here"),
    [
        (
            "bikers",
            lambda scope: scope["prior"].weight > scope["trials"],
            "It is closer to the prior mean, because the prior outweighs the sample.",
            "The sample is bigger than the prior so it wins",
        ),
        (
            "simulate",
            lambda scope: scope["level"] == 0.8,
            "Draw from the posterior, take the 0.1 and 0.9 quantiles, and compare.",
            "Draw from the posterior, take the 0.05 and 0.95 quantiles, and compare.",
        ),
        (
            "slope",
            lambda scope: scope["gaps"] == ("Interval", "Sensitivity"),
            "Add an interval, and try another prior.",
            "Add an interval and a predictive check.",
        ),
    ],
)
def test_nudges_follow_the_variant(exercise, differs, right_there, right_here):
    variants = (make_variant(course.exercise(exercise), seed) for seed in count(1))
    variant, part = next(each for each in variants if differs(each.public)), f"{exercise}_words"
    assert variant.check({part: right_there}).parts[part].mistake is None
    assert variant.check({part: right_here}).parts[part].mistake is not None
    assert nudge_for(exercise, right_there) is not None
    assert nudge_for(exercise, right_here) is None


@pytest.mark.parametrize("piece", ["prior ", "9", "0.9 ", "1/0 ", '"', "beta(", "is "])
def test_the_longest_answer_is_noted_whatever_it_holds(piece):
    text = piece * (LONGEST_WORDS // len(piece))
    for exercise in ("bikers", "credible", "simulate", "wider", "model"):
        part = f"{exercise}_words"
        assert bayesbook.check(exercise, {part: text}).parts[part].status == "noted"
