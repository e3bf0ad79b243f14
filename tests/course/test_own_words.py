import json
from pathlib import Path

import pytest

import bayesbook

DATA = Path(__file__).parents[1] / "data"


def verdict_on(exercise, text):
    return bayesbook.check(exercise, {f"{exercise}_words": text}).parts[f"{exercise}_words"]


@pytest.mark.parametrize("file", sorted(DATA.glob("words*.jsonl")), ids=lambda path: path.stem)
def test_nudges_reach_most_wrong_sentences_and_few_right_ones(file):
    """Every sentence is model-written and model-labelled."""
    nudged = {"right": [], "wrong": [], "incomplete": []}
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        verdict = verdict_on(row["exercise"], row["text"])
        assert verdict.status == "noted"
        nudged[row["label"]].append(verdict.mistake is not None)
    assert sum(nudged["right"]) <= 0.03 * len(nudged["right"])
    assert sum(nudged["wrong"]) >= 0.55 * len(nudged["wrong"])


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("The procedure captures the truth with 90% chance.", "confidence_reading"),
        ("The procedrue captures the truth with 90% chance.", "confidence_reading"),
        ("It isn't that the procedure captures the truth; the share is probably inside.", None),
        ('"The procedure captures the truth" is a different claim from ours.', None),
        ("My friend thinks the method works 90% of the time, but it is about the share.", None),
    ],
)
def test_denying_or_quoting_a_claim_is_not_making_it(text, mistake):
    verdict = verdict_on("credible", text)
    assert verdict.mistake == mistake
    assert "not judged" in verdict.message
