import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.batch.runner import Cell, Job, Result, limits
from bayesbook.batch.runner.protocol import Fault, decode, encode
from bayesbook.catalogue import ExerciseEntry, PartEntry, Sheet
from bayesbook.marking.verdict import Feedback, Status, Verdict

ENTRY = ExerciseEntry("coin", "A coin", (PartEntry("coin_mean", "number"),))
JOB = Job(Sheet("week01", "One", "week01.ipynb", (ENTRY,)), (Cell("code", "coin_mean = 1"),))


def result(read):
    verdict = Verdict(Status.INCORRECT, "Look again.", "raw_rate", read)
    return Result({"coin": Feedback("coin", {"coin_mean": verdict})}, ("A note.",))


@pytest.mark.parametrize("reply", [0, "coin", Fault.MEMORY, result("θ ≈ 1\nor so")])
def test_a_reply_survives_the_trip(reply):
    assert decode(encode(reply), JOB) == reply


@given(st.text(st.characters(), max_size=20), st.sampled_from([1, 1000]))
def test_any_text_comes_back_short_and_printable(text, repeats):
    reply = decode(encode(result((text + "\x1b\ud800") * repeats)), JOB)
    read = reply.exercises["coin"].parts["coin_mean"].read
    assert len(read) <= limits.TEXT_CHARACTERS
    assert b"\x1b" not in read.encode("utf-8")


@pytest.mark.parametrize(
    "message",
    [
        {"step": 1},
        {"step": -1},
        {"step": "dice"},
        {"fault": "boredom"},
        {"verdicts": {}, "notes": []},
        {"verdicts": {"coin_mean": ["superb", "", None, ""]}, "notes": []},
        {"verdicts": {"coin_mean": ["correct", 3, None, ""]}, "notes": []},
        {"verdicts": {"coin_mean": ["correct", "", None, ""]}, "notes": [[]]},
        {"verdicts": {"coin_mean": ["correct", "", None, ""]}, "notes": [""] * 100},
        [],
    ],
)
def test_a_reply_of_the_wrong_shape_is_a_crash(message):
    assert decode(json.dumps(message).encode(), JOB) is Fault.CRASH


@pytest.mark.parametrize("line", [b"", b"\x80\x04K\x01.", b"[" * 100_000, b"9" * 100_000])
def test_a_reply_that_is_not_json_is_a_crash(line):
    assert decode(line, JOB) is Fault.CRASH
