"""What the fixture's exercises have in common."""

from bayesbook.marking.declare import Idea, Option, misconception
from bayesbook.models import Beta

HINTS = ["Read the question again.", "Look at the lesson's example."]
REVIEW = ["Would a classmate follow this?"]
SURVEYS = [{"who": "students", "do": "bike to campus"}, {"who": "hens", "do": "lay brown eggs"}]
BETA_UPDATE = Idea("beta-update", "Updating a Beta prior")
PRIOR_IGNORED = Idea("prior-ignored", "Leaving the prior out of an update")
DATA_IGNORED = Idea("data-ignored", "Using the prior where the data should count")


def options(**texts):
    """Each can be a wrong pick."""
    return [Option(tag, text, f"Does “{text}” fit the question?") for tag, text in texts.items()]


def members(**texts):
    """Each can be a wrong pick, or be left out."""
    return [
        Option(tag, text, "Does this one belong?", "Is there more to do?")
        for tag, text in texts.items()
    ]


def prior_and_data(prior, successes, trials):
    return {"prior": prior, "data (likelihood)": Beta(successes + 1, trials - successes + 1)}


@misconception(title="Used the prior without updating it", idea=DATA_IGNORED)
def no_update(prior):
    """This is still the prior. What should the new data change?"""
    return prior


@misconception(title="Used the mean from before the data", idea=DATA_IGNORED)
def prior_mean_kept(prior):
    """This is the mean from before the new data. Which distribution is wanted?"""
    return prior.mean()


@misconception(title="Used the mode in place of the mean", idea=Idea("centers", "Mean and mode"))
def mode_for_mean(posterior):
    """This is the mode. Where would the curve balance?"""
    return posterior.mode()


@misconception(title="Gave the sample's raw rate, without the prior", idea=PRIOR_IGNORED)
def raw_rate(successes, trials):
    """This is the raw rate, {successes} out of {trials}. Where does the prior come in?"""
    return successes / trials
