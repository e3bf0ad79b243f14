"""One notebook gets the same verdicts in a real kernel, in a batch, and with nothing run."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesbook.batch.notebook_file import read_job
from bayesbook.batch.runner import Runner
from bayesbook.notebook.no_run import read_without_running
from tests import classroom
from tests.kernel import Kernel
from tests.notebook.beginners import careless, edited, shown_by

UNSETTLED = ("blank", "unreadable")


@pytest.fixture(scope="module")
def run_all(tmp_path_factory):
    kernel = Kernel(tmp_path_factory.mktemp("kernel"))
    yield lambda book, folder=None: kernel.run_all(book, folder or tmp_path_factory.mktemp("own"))
    kernel.close()


@pytest.fixture(scope="module")
def in_a_batch(landlock):
    with Runner(jobs=1) as runner:
        yield lambda book: next(runner.run([read_job(classroom.saved(book))]))


def verdicts(result):
    parts = (pair for feedback in result.exercises.values() for pair in feedback.parts.items())
    return {name: (verdict.status.value, verdict.mistake or "") for name, verdict in parts}


def not_run(book):
    return read_without_running(read_job(classroom.saved(book)))


def cell_of(book, cell_id):
    return next(cell for cell in book["cells"] if cell["id"] == cell_id)


def seen_live(book):
    """By the contract's rule, from the cards alone."""
    last = shown_by(cell_of(book, "check-all"))
    own = {}
    for cell in book["cells"]:
        own |= shown_by(cell) if cell["id"] != "check-all" and "outputs" in cell else {}
    return {
        name: {verdict, own[name]} if verdict[0] in UNSETTLED else {verdict}
        for name, verdict in last.items()
    }


def assert_no_contradiction(book, ran):
    read = verdicts(not_run(book))
    judged = {name: verdict for name, verdict in read.items() if verdict[0] != "needs-run"}
    assert judged == {name: ran[name] for name in judged}


def assert_routes_agree(seed, run_all, in_a_batch):
    book = run_all(careless(seed))
    ran, live = verdicts(in_a_batch(book)), seen_live(book)
    assert {name: verdict for name, verdict in ran.items() if verdict not in live[name]} == {}
    assert_no_contradiction(book, ran)
    book = edited(book, careless(seed + 1), seed)
    assert_no_contradiction(book, verdicts(in_a_batch(book)))


@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_a_careless_notebook_gets_the_same_verdicts(seed, run_all, in_a_batch):
    assert_routes_agree(seed, run_all, in_a_batch)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_many_careless_notebooks_get_the_same_verdicts(seed, run_all, in_a_batch):
    assert_routes_agree(seed, run_all, in_a_batch)


def worked(**changes):
    book = classroom.notebook("week08", classroom.solutions("week08") | changes)
    return book | {"cells": [c for c in book["cells"] if not c["id"].startswith("lesson")]}


def test_a_checked_notebook_needs_no_run_until_a_cell_behind_an_answer_is_edited(run_all):
    book = run_all(
        worked(
            bikers_posterior="top = len('1234567')\nbikers_posterior = Beta(top, 9)",
            bikers_mean="bikers_mean = top / 16",
        )
    )
    assert {status for status, _ in verdicts(not_run(book)).values()} <= {
        "correct",
        "noted",
        "blank",
    }
    cell_of(book, "bikers_posterior")["source"] = "top = len('123')\nbikers_posterior = Beta(7, 9)"
    after = verdicts(not_run(book))
    assert after["bikers_mean"][0] == after["bikers_posterior"][0] == "needs-run"
    assert after["simulate_draws"][0] == after["simulate_interval"][0] == "correct"


@pytest.mark.parametrize("failing", ["Beta(2 + yeses, 9)", "Beta(7, 9).mean(1)[2]", "Beta(7, 9/0)"])
def test_an_answer_that_failed_at_its_check_needs_no_run_until_it_is_edited(run_all, failing):
    book = run_all(
        worked(bikers_posterior=f"bikers_posterior = {failing}", bikers_mean="bikers_mean = 5/12")
    )
    read = not_run(book)
    assert verdicts(read)["bikers_posterior"] == ("unreadable", "")
    assert "failed" in read.exercises["bikers"].parts["bikers_posterior"].message
    assert verdicts(read)["bikers_mean"] == ("incorrect", "raw_rate")
    cell_of(book, "bikers_posterior")["source"] = "bikers_posterior = Beta(len('1234567'), 9)"
    assert verdicts(not_run(book))["bikers_posterior"][0] == "needs-run"


def test_a_kept_value_is_marked_again_whatever_its_card_says(run_all):
    book = run_all(worked(bikers_mean="bikers_mean = len('12345') / 12"))
    forged = classroom.saved(book).replace(b'\\"status\\":\\"incorrect', b'\\"status\\":\\"correct')
    assert forged != classroom.saved(book)
    assert verdicts(read_without_running(read_job(forged)))["bikers_mean"] == (
        "incorrect",
        "raw_rate",
    )


def test_first_tries_outlast_a_restart_and_run_all(run_all, in_a_batch, tmp_path):
    run_all(worked(bikers_mean="bikers_mean = 5/12", clinic_mean="clinic_mean = 1/0"), tmp_path)
    book = run_all(worked(), tmp_path)
    assert "earlier tries" in str(cell_of(book, "check-bikers")["outputs"])
    for result in (in_a_batch(book), not_run(book)):
        assert verdicts(result)["bikers_mean"] == ("correct", "")
        assert (result.first_tries["bikers_mean"], result.first_tries["clinic_mean"]) == (
            ("raw_rate",),
            (),
        )


def test_practice_never_enters_a_cards_record(run_all, tmp_path):
    book = worked(bikers_posterior="%%practice bikers seed=3\npractice_posterior = Beta(2, 6)")
    assert not any(not_run(run_all(book, tmp_path)).first_tries.values())


@pytest.mark.parametrize("keeps_ids", [True, False])
@pytest.mark.parametrize("where", ["under", "instead", "named"])
def test_own_words_in_a_text_cell_reach_the_ta(in_a_batch, where, keeps_ids):
    book = classroom.notebook("week08", {"bikers_mean": "0.4375"})
    place = book["cells"].index(cell_of(book, "bikers_words"))
    text = {"cell_type": "markdown", "id": "mine", "metadata": {}, "source": "The data win."}
    if where == "named":
        text |= {"id": "bikers_words", "source": 'bikers_words = r""" The data win. """'}
    book["cells"][place + (where == "under") : place + 1] = [text]
    for cell in () if keeps_ids else book["cells"]:
        del cell["id"]
    for result in (in_a_batch(book), not_run(book)):
        parts = result.exercises["bikers"].parts
        assert (parts["bikers_words"].status, parts["bikers_words"].read) == (
            "noted",
            "The data win.",
        )
        assert sum(status != "blank" for status, _ in verdicts(result).values()) == 2
        assert parts["bikers_mean"].status == "correct"
