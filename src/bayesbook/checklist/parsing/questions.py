"""The questions that our templates ask, so that none is taken for its own answer."""

import re

from bayesbook.checklist.boxes import CHECK, CONCLUSION, FIT, INTERVAL, MODEL, SENSITIVITY

# Saved reports hold these words, so a change of wording must go on recognising the old.
QUESTIONS = {
    None: ["What do you want to find out, and where do your data come from?"],
    MODEL: [
        "Name your likelihood, and say what it is about your data that makes it suit.",
        "Give your prior with its numbers, and say what you knew beforehand that led you to it.",
    ],
    FIT: ["What is the posterior, and how did the data move it from the prior?"],
    INTERVAL: [
        "Give your estimate and its credible interval in one sentence. "
        "Inline code keeps the numbers up to date, like this: {low} to {high}."
    ],
    CHECK: ["Where do the real data fall among the simulated data? If they stand out, say so."],
    SENSITIVITY: ["Would the other prior change your answer?"],
    CONCLUSION: [
        "In three or four plain sentences, give the answer, the model that it rests on, and what "
        "might make it wrong."
    ],
}


def _letters(sentence: str) -> str:
    return re.sub(r"[^a-z]", "", sentence.lower()).removeprefix("todo")


_SENTENCES = {
    _letters(sentence)
    for questions in QUESTIONS.values()
    for question in questions
    for sentence in re.split(r"(?<=[.?]) ", question.format(low="", high=""))
}


def is_our_question(sentence: str) -> bool:
    return _letters(sentence) in _SENTENCES
